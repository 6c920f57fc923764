import { requireGM, type Writing } from "../../../cards/index.js";
import { owns, tokenAt } from "../../../foundry/documents.js";
import { Refusal } from "../../../foundry/problems.js";
import { isInScene, type SceneToken } from "../../../foundry/token-input.js";
import type { FallFacts } from "../../falling/index.js";
import { proposeHit } from "../blow.js";
import { planPlunge, type Encounter } from "../plan.js";
import type { Attack, Blow, Intent, PlungeFacts } from "./facts.js";
import { broughtDown, hasReached, rowFor, withRest } from "./fall-row.js";

/** To a player, a hidden token is one that is not there. */
export function tokenFor(user: User, uuid: string): SceneToken {
  const token = tokenAt(uuid);
  if (!isInScene(token) || (token.hidden && !owns(user, token))) throw new Refusal("Plunge.Gone");
  return token;
}

export function declaredEncounter({ rows, attack }: PlungeFacts, user: User): Encounter {
  const fall = rows[attack.row];
  if (!fall || attack.stage !== "pending") throw new Refusal("Plunge.TooLate");
  return {
    attacker: tokenFor(user, fall.subject.token),
    target: tokenFor(user, attack.target.token),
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
  editing: Writing & { readonly user: User },
): Promise<PlungeFacts> {
  const plan = planPlunge(encounter, intent);
  let attack: Attack = { ...plan.attack, row: index };
  let row = rowFor(encounter, plan, facts.rules, editing.user);
  if (blow) {
    if (!hasReached(row, attack)) requireGM(editing.user);
    const dice = await editing.cup.topUp([], blow.roll ? 0 : attack.extra.count);
    attack = {
      ...attack,
      stage: "struck",
      hit: proposeHit(blow, encounter.target),
      secret: blow.secret,
      dice,
    };
    row = withRest(broughtDown(row, attack), attack);
  }
  return {
    ...facts,
    attack,
    rows: facts.rows.toSpliced(index, 1, row),
  };
}
