import { tabOf } from "../client/tab.js";
import { lacking } from "../strict.js";
import type { Client, Loose, Source } from "../types.js";
import { TokenHUD } from "../ui/token-hud.js";
import { createPrimary, createTileLayer } from "./primary.js";

const LEVEL_LOAD_MS = 300;

/** api:TokenLayer */
function createTokenLayer(client: Client): Source {
  return {
    _controlled: new Set(),
    hud: new TokenHUD(client),
    get placeables(): Loose[] {
      return client.canvas.scene?.tokens.map(({ object }: Loose) => object).filter(Boolean) ?? [];
    },
    get controlled(): Loose[] {
      return [...this._controlled];
    },
    /** As published macros use it. */
    get ownedTokens(): Loose[] {
      return this.placeables.filter(({ actor }: Loose) => actor?.isOwner);
    },
    get: (id: string) => client.canvas.scene?.tokens.get(id)?.object,
    releaseAll(): void {
      for (const token of this.controlled) token.release();
    },
    setTargets(ids: Iterable<string>): void {
      const wanted = new Set(ids);
      for (const token of this.placeables) token.setTarget(wanted.has(token.id), { releaseOthers: false });
    },
  };
}

/** Undefined on v13. */
function levelToView(scene: Loose): Loose {
  return scene?.levels?.get(scene._source.initialLevel) ?? scene?.levels?.contents[0];
}

/** api:Canvas. It shows one scene, which need not be the one where things happen. */
export function createCanvas(client: Client): Source {
  const tokens = createTokenLayer(client);
  const canvas: Source = {
    scene: null,
    /** v14 only (cru canvas/token). */
    level: undefined,
    ready: false,
    loading: false,
    primary: null,
    tokens,
    tiles: createTileLayer(client),
    hud: { token: tokens.hud },
    get grid(): Loose {
      return this.scene?.grid ?? null;
    },
    get dimensions(): Loose {
      return this.scene?.dimensions ?? null;
    },
    draw(scene: Loose, level: Loose = levelToView(scene)): void {
      if (scene === this.scene && level === this.level) return;
      if (this.scene) client.Hooks.callAll("canvasTearDown", this);
      for (const token of tokens.placeables) token._destroy();
      Object.assign(this, { scene, level, ready: scene !== null });
      if (!scene) return;
      this.primary = createPrimary(client);
      client.Hooks.callAll("canvasInit", this);
      for (const token of tokens.placeables) token._draw();
      client.Hooks.callAll("canvasReady", this);
    },
    /** `Scene#view`, with api:SceneViewOptions. It is refused while another level loads (#14556). */
    async _view(scene: Loose, { level: id, controlledTokens = [] }: Source): Promise<void> {
      const tab = tabOf(client);
      if (this.loading) return void client.ui.notifications.warn("The canvas is still loading.");
      const level = id && scene.levels.get(id, { strict: true });
      if (level && level !== this.level) {
        tokens.releaseAll();
        this.loading = true;
        await tab.pause(LEVEL_LOAD_MS);
        this.loading = false;
      } else await tab.pause();
      this.draw(scene, level ?? (scene === this.scene ? this.level : undefined));
      for (const token of controlledTokens) tokens.get(token)?.control({ releaseOthers: false });
    },
    /** A token is drawn in its own level, and in those that can see it (#14503). */
    _shows({ _source: { level: id } }: Loose): boolean {
      if (!this.level || this.level.id === id || !this.scene.levels.has(id)) return true;
      return this.level._source.visibility?.levels.includes(id) ?? false;
    },
  };
  return lacking("canvas", canvas, "stage app interface regions walls templates ping animatePan");
}
