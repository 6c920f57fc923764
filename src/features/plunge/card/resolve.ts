import { isUnseen, requireGM } from "../../../cards/index.js";
import { owns, tokenAt } from "../../../foundry/documents.js";
import { Refusal } from "../../../foundry/problems.js";
import { mode } from "../../../foundry/settings.js";
import { isInScene, type SceneToken } from "../../../foundry/token-input.js";
import type { FallFacts } from "../../falling/index.js";
import { judgeBlow } from "../blow.js";
import { planPlunge, type Encounter } from "../plan.js";
import { manoeuvreOf, type Attack, type Blow, type Intent, type PlungeFacts } from "./facts.js";
import { broughtDown, hasReached, rowFor, withRest } from "./fall-row.js";

/** To a player, an unseen creature is one that is not there. */
export function tokenFor(user: User, uuid: string): SceneToken {
  const token = tokenAt(uuid);
  if (!isInScene(token) || (isUnseen(token) && !owns(user, token))) throw new Refusal("Plunge.Gone");
  return token;
}

export function declaredEncounter({ rows, attack }: PlungeFacts, user: User): Encounter {
  const fall = rows[attack.row];
  if (!fall || attack.stage !== "pending") throw new Refusal("Plunge.TooLate");
  return {
    attacker: tokenFor(user, fall.subject.token),
    target: tokenFor(user, attack.target.token),
    user,
    fall,
    declared: attack,
  };
}

interface Declaration {
  readonly encounter: Encounter;
  readonly intent: Intent;
  /** Null while the attacker has yet to get there. */
  readonly blow: Blow | null;
}

/** The card's facts, with the attack in place and its fall as row `index`. For the referee's tab. */
export async function resolve(
  facts: FallFacts,
  index: number,
  { encounter, intent, blow }: Declaration,
): Promise<PlungeFacts> {
  const plan = planPlunge(encounter, intent);
  let attack: Attack = { ...plan.attack, row: index };
  let row = rowFor(encounter, plan, facts.rules);
  if (blow) {
    if (!hasReached(row, attack)) requireGM(encounter.user);
    attack = {
      ...attack,
      stage: "struck",
      secret: blow.secret,
      isUpheld: manoeuvreOf(intent) !== null && game.user.isGM && mode() !== "ask",
      ...(await judgeBlow(encounter, attack, blow)),
    };
    row = withRest(broughtDown(row, attack), attack);
  }
  return {
    ...facts,
    attack,
    rows: facts.rows.toSpliced(index, 1, row),
  };
}
