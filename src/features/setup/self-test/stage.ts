import { listAt } from "../../../foundry/data.js";
import { t } from "../../../foundry/i18n.js";
import { modulePath } from "../../../foundry/module.js";
import { pause } from "../../../foundry/time.js";
import { fromMetres } from "../../../measures/index.js";
import {
  DEMO_SQUARE_PIXELS,
  demoGeometry,
  demoRegions,
  demoSquare,
  type DemoUnit,
} from "../welcome/demo-terrain.js";
import { characterData } from "./actors.js";
import { mark, messagesAbout } from "./belongings.js";
import { expectNow, expectSoon, waitFor } from "./expect.js";
import { quiet } from "./quiet.js";

const SILENCE_MS = 1500;
const MAP = modulePath("icons/self-test-map.svg");

export type Unit = DemoUnit;

/** A square of the row that crosses the whole demonstration terrain, and a height in metres. */
export interface Spot {
  readonly column: number;
  readonly metres: number;
}

export async function createScene(unit: Unit): Promise<Scene> {
  const data: object = {
    ...demoGeometry(unit),
    name: t("SelfTest.Scene"),
    active: false,
    navigation: false,
    // On a scene that players cannot view, every creature would be unseen.
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED },
    tokenVision: false,
    regions: demoRegions(unit).map((region) => ({
      ...region,
      visibility: CONST.REGION_VISIBILITY.GAMEMASTER,
    })),
    flags: mark(),
  };
  const created = await Scene.create(data as Scene.CreateData);
  const scene = await waitFor("Scene.create()", () => created);
  // On v14 the background belongs to the level.
  const [holder = scene] = listAt(scene, "levels");
  await (holder as Scene).update({ background: { src: MAP } });
  return scene;
}

/** What one scenario may make and move. */
export class Stage {
  readonly #actors: Actor.Implementation[] = [];
  #closed = false;

  constructor(
    readonly scene: Scene,
    readonly unit: Unit,
  ) {}

  /** A scenario that ran out of time may still wake up, and must then make nothing more. */
  close(): void {
    this.#closed = true;
  }

  async #make<Made>(subject: string, create: () => Promise<Made | undefined>): Promise<Made> {
    if (this.#closed) throw new Error(`${subject} was called after its scenario ended.`);
    const made = await create();
    return waitFor(subject, () => made);
  }

  #position({ column, metres }: Spot): { x: number; y: number; elevation: number } {
    return { ...demoSquare(column), elevation: fromMetres(metres, this.unit) };
  }

  async actor(): Promise<Actor.Implementation> {
    const name = t("SelfTest.Dummy", { number: this.#actors.length + 1 });
    const data: object = { ...characterData(), name, flags: mark() };
    const actor = await this.#make("Actor.create()", () => Actor.create(data as Actor.CreateData));
    this.#actors.push(actor);
    return actor;
  }

  /** Linked to a new actor, unless one is given. */
  async token(spot: Spot, data: object = {}, given?: Actor.Implementation): Promise<TokenDocument> {
    const { id: actorId, name } = given ?? (await this.actor());
    const source = { ...this.#position(spot), name, actorId, actorLink: true, ...data };
    const create = async (): Promise<TokenDocument | undefined> =>
      (await this.scene.createEmbeddedDocuments("Token", [source]))[0];
    return this.#make("scene.createEmbeddedDocuments()", create);
  }

  /** One square wide. It goes with the scene. */
  async tile(spot: Spot): Promise<TileDocument> {
    const size = { width: DEMO_SQUARE_PIXELS, height: DEMO_SQUARE_PIXELS };
    const source = { ...this.#position(spot), ...size, texture: { src: MAP } };
    const create = async (): Promise<TileDocument | undefined> =>
      (await this.scene.createEmbeddedDocuments("Tile", [source]))[0];
    return this.#make("scene.createEmbeddedDocuments()", create);
  }

  /** Never activated: that would take the tracker from the table's own combat. */
  async combat(token: TokenDocument): Promise<Combat.Implementation> {
    const data: object = { scene: this.scene.id, active: false, flags: mark() };
    const combat = await this.#make("Combat.create()", () => Combat.create(data as Combat.CreateData));
    const combatant = { tokenId: token.id, sceneId: this.scene.id, actorId: token.actorId, initiative: 10 };
    await combat.createEmbeddedDocuments("Combatant", [combatant]);
    await combat.startCombat();
    return combat;
  }

  async move(token: TokenDocument, spot: Spot, action = "walk"): Promise<void> {
    await token.move({ ...this.#position(spot), action }, { method: "dragging" });
  }

  /** The stored position: the document's own is animated. */
  expectAt(token: TokenDocument, spot: Spot): Promise<void> {
    const read = (): object => {
      const { x, y, elevation } = token.toObject();
      return { x, y, elevation };
    };
    return expectSoon("token", read, this.#position(spot));
  }

  /** Waits longer than the module ever holds a card back. */
  async expectNoMessage(): Promise<void> {
    await pause(SILENCE_MS);
    await quiet();
    expectNow("messages", this.messages().length, 0);
  }

  messages(): ChatMessage.Implementation[] {
    return messagesAbout([this.scene, ...this.#actors]);
  }
}
