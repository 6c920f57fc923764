import { lacking } from "../strict.js";
import type { Loose, Source } from "../types.js";
import { SORT_LAYERS, type Mesh } from "./primary.js";

/** The placeable (api:Token). There is no PIXI here: its mesh has only a place in the draw order. */
export class Token {
  [field: string]: Loose;
  controlled = false;
  readonly children: Loose[] = [];
  readonly mesh: Mesh = { object: this, sortLayer: SORT_LAYERS.TOKENS, elevation: 0, sort: 0 };
  #refreshedAt: number | null = null;

  constructor(readonly document: Loose) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Loose {
    return this.document.actor;
  }

  get scene(): Loose {
    return this.document.parent;
  }

  get x(): number {
    return this.document.x;
  }

  get y(): number {
    return this.document.y;
  }

  get center(): Source {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  /** #9068 */
  get inCombat(): boolean {
    return this.document.inCombat;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return !this.document.hidden || this.document.client.game.user.isGM;
  }

  get isVisible(): boolean {
    return this.visible;
  }

  get isTargeted(): boolean {
    return this.document.client.game.user.targets.has(this);
  }

  /** #11854 */
  get movementAnimationPromise(): Promise<void> | null {
    return this.document._animation?.promise ?? null;
  }

  control({ releaseOthers = true } = {}): boolean {
    const { canvas, Hooks } = this.document.client;
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.controlled || !this.isOwner) return this.controlled;
    this.controlled = true;
    canvas.tokens._controlled.add(this);
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): boolean {
    const { canvas, Hooks } = this.document.client;
    if (canvas.tokens.hud.object === this) canvas.tokens.hud.close();
    this.controlled = false;
    if (canvas.tokens._controlled.delete(this)) Hooks.callAll("controlToken", this, false);
    return true;
  }

  /** Other clients are not told. */
  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { game, Hooks } = this.document.client;
    const { targets } = game.user;
    for (const other of releaseOthers ? targets : []) {
      if (other !== this) other.setTarget(false, { releaseOthers: false });
    }
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  /** An overlay is a child of the token, local to this client (api:drawObject). */
  addChild(child: Loose): Loose {
    child.parent = this;
    this.children.push(child);
    return child;
  }

  _draw(): void {
    this.document.client.Hooks.callAll("drawToken", this);
    this._refresh();
  }

  /**
   * The hook comes after Foundry has set the mesh (delnwyr-rgb/BBTTCC tableau.canvas.js). Unverified: whether a
   * refresh sets it when the elevation has not changed.
   */
  _refresh(): void {
    const { elevation, sort, client, _tab: tab } = this.document;
    if (!tab.contrary || elevation !== this.#refreshedAt) Object.assign(this.mesh, { elevation, sort });
    this.#refreshedAt = elevation;
    client.Hooks.callAll("refreshToken", this, {});
  }

  /**
   * The view follows only some tokens to another level (#14346, #14111). Unverified: which ones, and whether
   * a token that the viewed level cannot see is released before the hooks of its move or after them.
   */
  _changeLevel(fireHooks: () => void): void {
    const { client, parent, id, _source, _tab: tab } = this.document;
    const isFollowed = tab.contrary && this.controlled && !client.game.user.isGM;
    if (tab.contrary) fireHooks();
    if (!client.canvas._shows(this.document)) this._destroy();
    if (!tab.contrary) fireHooks();
    if (isFollowed) tab.guard(() => parent.view({ level: _source.level, controlledTokens: [id] }));
  }

  _destroy(): void {
    this.release();
    this.setTarget(false, { releaseOthers: false });
    this.document._animation?.end();
    this.document._object = null;
  }
}

lacking("Token", Token.prototype, "renderFlags checkCollision");
