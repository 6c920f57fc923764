import * as v from "valibot";
import { controls, revise, shownName, withValue, type Action } from "../../../cards/index.js";
import { t } from "../../../foundry/i18n.js";
import { inTurn } from "../../../foundry/queue.js";
import { phaseOf, type Row } from "../../falling/index.js";
import { rollBlow } from "../blow.js";
import { planPlunge } from "../plan.js";
import { Blow, manoeuvreOf, type Attack, type PlungeFacts } from "./facts.js";
import { hasReached, withLanding, withRest } from "./fall-row.js";
import { declaredEncounter, resolve } from "./resolve.js";
import { damageOf, mayApply, stands, withDamage } from "./target.js";
import { resultText } from "./text.js";

type PlungeAction = Action<PlungeFacts, PlungeFacts>;

function withAttack(
  facts: PlungeFacts,
  attack: Attack,
  follow: (row: Row, attack: Attack) => Row,
): PlungeFacts {
  return {
    ...facts,
    attack,
    rows: facts.rows.map((row, index) => (index === attack.row ? follow(row, attack) : row)),
  };
}

function isPending({ rows, attack }: PlungeFacts, user: User): boolean {
  const row = rows[attack.row];
  return (
    attack.stage === "pending" &&
    row !== undefined &&
    controls(user, row.subject) &&
    ["air", "landed"].includes(phaseOf(row))
  );
}

/** The attacker has got to its target, and has yet to strike. */
export function isDue({ rows, attack }: PlungeFacts): boolean {
  const row = rows[attack.row];
  return attack.stage === "pending" && row !== undefined && hasReached(row, attack);
}

/** Rolls a blow that was declared on an earlier turn. `read` gives the card as it is when the roll's turn comes. */
export function strike(id: string, read: () => PlungeFacts | null, shift = false): Promise<undefined> {
  return inTurn(`strike.${id}`, async () => {
    const facts = read();
    if (facts?.attack.stage !== "pending") return;
    const encounter = declaredEncounter(facts, game.user);
    const { intent } = facts.attack;
    const { attack } = planPlunge(encounter, { ...intent, withDialog: intent.withDialog || shift });
    const blow = await rollBlow(encounter, attack);
    if (blow) await revise(id, { type: isDue(facts) ? "strike" : "strikeNow", row: null, value: blow });
    return undefined;
  });
}

function strikeAction(name: "strike" | "strikeNow"): PlungeAction {
  return withValue(Blow, {
    by: name === "strike" ? "owner" : "gm",
    when: (facts, _, user) => isPending(facts, user) && isDue(facts) === (name === "strike"),
    refusal: "Plunge.TooLate",
    button: () => ({ label: t(`Plunge.Button.${name}`), primary: name === "strike" }),
    click: ({ id, latest, shift }) => strike(id, latest, shift),
    edit: (facts, blow, editing) =>
      resolve(facts, facts.attack.row, {
        encounter: declaredEncounter(facts, editing.user),
        intent: facts.attack.intent,
        blow,
      }),
  });
}

function ruling(hit: boolean): PlungeAction {
  return {
    by: "gm",
    when: stands,
    refusal: "Plunge.TooLate",
    button: ({ attack }) => ({
      label: resultText(attack, hit),
      pressed: attack.hit === hit,
    }),
    edit: (facts) => withAttack(facts, withDamage({ ...facts.attack, hit, isUpheld: true }), withRest),
  };
}

function toggle(field: "critical" | "floors", suits: (attack: Attack) => boolean): PlungeAction {
  return withValue(v.boolean(), {
    by: "gm",
    when: (facts) => stands(facts) && facts.attack.hit !== false && suits(facts.attack),
    button: ({ attack }) => ({ label: t(`Plunge.Button.${field}`), pressed: attack[field] === true }),
    click: ({ facts }) => facts.attack[field] !== true,
    edit: (facts, isOn) => ({
      ...facts,
      attack: withDamage({ ...facts.attack, [field]: isOn, isUpheld: true }),
    }),
  });
}

export const plungeActions: Readonly<Record<string, PlungeAction>> = {
  strike: strikeAction("strike"),
  strikeNow: strikeAction("strikeNow"),
  abandon: {
    by: "owner",
    when: (facts, _, user) => isPending(facts, user),
    refusal: "Plunge.TooLate",
    button: () => ({ label: t("Plunge.Button.abandon") }),
    edit: (facts) => withAttack(facts, { ...facts.attack, stage: "abandoned" }, withLanding),
  },
  hit: ruling(true),
  miss: ruling(false),
  critical: toggle("critical", ({ critical }) => critical !== null),
  floors: toggle("floors", ({ intent }) => manoeuvreOf(intent) === "overrun"),
  applyBlow: {
    by: "gm",
    order: 10,
    when: mayApply,
    button: ({ attack }) => ({
      label: t("Plunge.Button.applyBlow", { name: shownName(attack.target) }),
      primary: true,
    }),
    edit: ({ attack, ...facts }) => ({
      ...facts,
      attack: { ...attack, hit: true, isUpheld: true, dealt: damageOf(attack) },
    }),
  },
  undoBlow: {
    by: "gm",
    order: 30,
    when: (facts) => stands(facts) && facts.attack.dealt !== null,
    button: () => ({ label: t("Plunge.Button.undoBlow") }),
    edit: (facts) => ({ ...facts, attack: { ...facts.attack, dealt: null } }),
  },
};
