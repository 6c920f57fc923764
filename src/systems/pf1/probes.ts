import { valueAt } from "../../foundry/data.js";
import type { Probe, Test } from "../adapter.js";
import { checkFor } from "./checks.js";
import { POINT_PATHS } from "./health.js";
import { SHEET_PATHS } from "./sheet.js";
import { healthConfig, isCreature, pf1 } from "./system.js";

const TESTS: readonly Test[] = [
  "jump",
  "swim",
  "climb",
  "spellcraft",
  "reflex",
  "constitution",
  "concentration",
  "casterLevel",
];
const CONDITIONS = ["prone", "unconscious", "dying", "dead", "fdFalling", "fdUnbalanced", "fdClimbing"];

const SYSTEM_PATHS = [
  "utils.getWeightSystem",
  "applications.ApplyDamage",
  "models.action.DamagePartModel",
  "registry.conditions.register",
  "dice.DamageRoll.prototype.evaluateSync",
  "actionUse.ActionUse.prototype.createAttackDialog",
  "components.ItemAction.prototype.update",
  "documents.item.ItemPF.prototype.use",
  "documents.item.ItemPF.prototype.addCharges",
];

function probe(subject: string, find: () => unknown): Probe {
  try {
    return { subject, found: find() !== undefined };
  } catch {
    return { subject, found: false };
  }
}

function actorProbes(actor: Actor.Implementation): Probe[] {
  const data = [
    ...[...Object.values(POINT_PATHS), "hp.max", "vigor.max", "wounds.max"].map(
      (path) => `attributes.${path}`,
    ),
    ...Object.values(SHEET_PATHS),
    ...["di", "creatureTypes", "creatureSubtypes"].map((trait) => `traits.${trait}.total`),
    "traits.reach.total.reach",
    "attributes.cmd.total",
    ...TESTS.flatMap((test) => checkFor(test).paths),
  ];
  const methods = new Set(TESTS.map((test) => checkFor(test).method));
  return [
    probe("pf1.healthConfig: useWoundsAndVigor", () =>
      valueAt(healthConfig().getActorConfig(actor), "rules.useWoundsAndVigor"),
    ),
    ...[...data.map((path) => `system.${path}`), ...methods, "classes", "setCondition", "rollAttack"].map(
      (path) => probe(`actor.${path}`, () => valueAt(actor, path)),
    ),
  ];
}

export function probes(actor: Actor.Implementation | null): Probe[] {
  return [
    ...SYSTEM_PATHS.map((path) => probe(`pf1.${path}`, () => valueAt(pf1(), path))),
    ...CONDITIONS.map((id) =>
      probe(`pf1.registry.conditions: ${id}`, () => pf1().registry.conditions.get(id)),
    ),
    probe("pf1.healthConfig", () => valueAt(healthConfig(), "getActorConfig")),
    ...(actor && isCreature(actor) ? actorProbes(actor) : []),
  ];
}
