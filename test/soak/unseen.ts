/** The steps in which a creature passes out of the players' sight, or falls where they cannot look. */
import { fromMetres } from "../../src/measures/index.js";
import { drag, idOf, typeElevation, type Loose } from "../host/index.js";
import { api } from "../play/tokens.js";
import { INVISIBLE, OFFSTAGE, SECRET_DISPOSITION, SECRET_NAME, squareOf } from "./cast.js";
import type { Actions } from "./history.js";
import { sceneOf } from "./records.js";
import type { Performers } from "./run.js";

const TOGGLES: Record<Actions["hide"]["how"], (token: Loose) => Promise<unknown> | undefined> = {
  hidden: (token) => token.update({ hidden: !token.hidden }),
  secret: (token) =>
    token.update({ disposition: token.disposition === SECRET_DISPOSITION ? -1 : SECRET_DISPOSITION }),
  combatant: ({ combatant }) => combatant?.update({ hidden: !combatant.hidden }),
  invisible({ actor }) {
    const { conditions } = actor._source.system.attributes ?? {};
    if (conditions) return actor.update({ "system.attributes.conditions.invisible": !conditions.invisible });
    const effect = actor.effects.find(({ statuses }: Loose) => statuses.has("invisible"));
    return effect?.delete() ?? actor.createEmbeddedDocuments("ActiveEffect", [INVISIBLE]);
  },
};

/** The column where each move on the other scene starts, and how high that is in metres. */
const STARTS = { lower: [1, 9], stepOff: [5, 9], swim: [18, 0], drop: [1, 0] } as const;

export const UNSEEN: Performers<"hide" | "offstage"> = {
  async hide(run, { tab, creature, how }) {
    await run.rest();
    const client = run.gm(tab);
    const token = client && run.tokenIn(client, creature);
    run.touch(creature);
    await run.attempt(token && TOGGLES[how](token));
    await run.rest();
  },

  /** The GM tries out a copy of the map, with a token that is in plain view there. */
  async offstage(run, { tab, how }) {
    const client = run.gm(tab);
    if (!client || client.game.scenes.has(idOf(OFFSTAGE))) return;
    const inUnits = (metres: number): number => fromMetres(metres, run.table.setup.units);
    const [column, metres] = STARTS[how];
    const extra = { name: SECRET_NAME, actorId: idOf("actorgoblin"), displayName: 50 };
    const tokens = [{ ...extra, ...squareOf("goblin", column), elevation: inUnits(metres) }];
    const copy = { ...structuredClone(sceneOf(run.world)), _id: idOf(OFFSTAGE), active: false, tokens };
    const scene = await run.attempt(client.Scene.create(copy, { keepId: true }));
    const token = run.table.isOpen(client) && scene?.tokens.contents[0];
    if (!token) return;
    if (how === "lower") run.start(typeElevation(token, 0));
    else if (how === "stepOff") run.start(drag(token, squareOf("goblin", column + 1)));
    else if (how === "swim") run.start(drag(token, { ...squareOf("goblin", 17), action: "swim" }));
    else run.start(api(client).dropObject({ weight: 100, size: "medium", height: 9, targets: token }));
  },
};
