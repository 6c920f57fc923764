import * as v from "valibot";
import {
  controls,
  defineCard,
  hasSecretRoll,
  isCancelled,
  publicName,
  readDC,
  withValue,
  type Action,
  type Check,
} from "../../../cards/index.js";
import { tokenAt } from "../../../foundry/documents.js";
import { announce } from "../../../foundry/hooks.js";
import { plural, t } from "../../../foundry/i18n.js";
import { readChoice } from "../../../foundry/options.js";
import { SIZES, type Dice, type Size } from "../../../rules/index.js";
import { readLength } from "../../../scene/index.js";
import { OBJECT_UPGRADES, ObjectFacts, Thing, type Row } from "./facts.js";
import { heightAt, outcomeFor, withDamage, withOutcome } from "./resolve.js";
import { headline, readWeight, ruleLines, scaledDice } from "./text.js";
import { objectView, rowView } from "./view.js";

/** For `fallsAndDepths.objectImpact`, which fires once for each target. Metres and kilograms. */
export interface ObjectImpactDetail {
  readonly token: TokenDocument;
  readonly message: ChatMessage | null;
  readonly name: string | null;
  readonly weight: number | null;
  readonly size: Size | null;
  readonly height: number;
  readonly dice: Dice;
  /** The points that it stands to lose, before any save that is still to be rolled. */
  readonly damage: number;
}

function announceImpacts(facts: ObjectFacts, id: string): void {
  const { name, weight, size } = facts.thing;
  const message = game.messages.get(id) ?? null;
  for (const row of facts.rows) {
    const { subject, damage, raised } = row;
    const token = tokenAt(subject.token);
    if (!token) continue;
    const detail: ObjectImpactDetail = {
      token,
      message,
      name,
      weight,
      size,
      height: heightAt(facts.thing, raised?.by),
      dice: outcomeFor(row, facts).dice,
      damage,
    };
    announce("objectImpact", detail);
  }
}

function rowSummary(row: Row): string {
  const isSecret = (row.checks.reflex?.shownTo ?? "all") !== "all";
  const result = isSecret ? t("Cards.Result.secret") : plural("Object.Damage", row.damage);
  return t("Object.Row", {
    name: publicName(row.subject),
    result: isCancelled(row)
      ? t(row.state === "dismissed" ? "Object.Refused" : "Cards.State.undone")
      : result,
  });
}

function saveOf(row: Row, facts: ObjectFacts): Check[] {
  const { dc } = facts.thing;
  if (dc === null || isCancelled(row) || outcomeFor(row, facts).dice.count === 0) return [];
  const hint = (): string =>
    t(row.evasion !== "none" && controls(game.user, row.subject) ? "Object.Saves.all" : "Object.Saves.half");
  return [{ id: "reflex", dc, test: () => "reflex", hint }];
}

function correction(
  read: (text: string, facts: ObjectFacts) => Partial<Thing>,
): Action<ObjectFacts, ObjectFacts> {
  return withValue(v.partial(Thing), {
    by: "gm",
    click: ({ text, facts }) => read(text, facts),
    edit(facts, change, { cup }) {
      const dropper =
        facts.dropper && change.dc !== undefined ? { ...facts.dropper, gaveDC: false } : facts.dropper;
      return withOutcome({ ...facts, dropper, thing: v.parse(Thing, { ...facts.thing, ...change }) }, cup);
    },
  });
}

export const objectCards = defineCard({
  kind: "object",
  partials: ["object-corrections"],
  facts: ObjectFacts,
  upgrades: OBJECT_UPGRADES,
  checks: saveOf,
  resolve: withDamage,
  harm: {
    of: ({ damage }) => ({ damage: { lethal: damage, nonlethal: 0 } }),
    // A button that went away would tell how a secret roll went.
    allows: (_action, row) => row.damage > 0 || hasSecretRoll(row),
  },
  cardActions: {
    refuse: {
      by: "gm",
      when: ({ dropper, rows }) => dropper !== null && rows.some(({ state }) => state !== "dismissed"),
      button: () => ({ label: t("Object.Refuse") }),
      edit: (facts) => ({
        ...facts,
        rows: facts.rows.map((row) => ({ ...row, state: "dismissed" as const })),
      }),
    },
    height: correction((text, { unit }) => ({ height: readLength(text, { unit }) })),
    weight: correction((text, { unit }) => ({ weight: readWeight(text, unit) })),
    size: correction((text) => ({ size: readChoice("size", text, SIZES) })),
    dc: correction((text) => ({ dc: text.trim() ? readDC(text) : null })),
    light: {
      ...correction((_text, { thing }) => ({ light: !thing.light })),
      when: ({ rules }) => rules.by === "size",
      button: ({ thing }) => ({ label: t("Object.Field.Light"), pressed: thing.light, folded: true }),
    },
  },
  written(facts, before, id): void {
    if (before === null) announceImpacts(facts, id);
  },
  view: objectView,
  rowView,
  summary(facts): string[] {
    const { outcome, unit, rows } = facts;
    if (outcome.dice.count === 0) return [headline(facts), ...ruleLines(outcome, unit)];
    return [`${headline(facts)} ${scaledDice(outcome)}`, ...rows.map(rowSummary)];
  },
});
