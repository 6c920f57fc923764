import { valueAt } from "../../foundry/data.js";
import type { Probe } from "../adapter.js";
import { invoke } from "./bridge.js";
import { isCreature } from "./health.js";
import { SKILLS } from "./rolls.js";

const under = (root: string, names: string): string[] => names.split(" ").map((name) => `${root}.${name}`);

const METHODS = {
  ActorPF: ["rollSkill", "rollSavingThrow", "rollAbilityTest", "rollGrapple"],
  Item35E: ["use", "addCharges"],
};

const PATHS = [
  ...under("attributes.hp", "value max temp nonlethal"),
  ...under("attributes.conditions", "prone dead dying unconscious helpless staggered paralyzed stunned"),
  ...under("attributes.speed", "land.total swim.total climb.total fly.total"),
  ...under(
    "attributes",
    "ac.normal.total ac.touch.total ac.flatFooted.total savingThrows.ref.total energyDrain",
  ),
  ...under("attributes", "encumbrance.carriedWeight spells.spellbooks.primary.cl.total"),
  ...under("abilities.con", "total mod checkMod"),
  ...under("traits", "actualSize incorporeal"),
  ...Object.values(SKILLS).flatMap((id) => under(`skills.${id}`, "mod rank")),
];

function hasUnits(): boolean {
  try {
    return typeof invoke(game, "settings.get", game.system.id, "units") === "string";
  } catch {
    return false;
  }
}

export function probes(actor: Actor.Implementation | null): Probe[] {
  const paths =
    actor && isCreature(actor)
      ? [...PATHS, valueAt(actor, "type") === "npc" ? "details.type" : "details.weight"]
      : [];
  return [
    // Hooks cannot be looked for; this is the oldest release known to fire all of ours.
    { subject: "D35E ≥ 3.1.0", found: !foundry.utils.isNewerVersion("3.1.0", game.system.version) },
    { subject: "setting D35E.units", found: hasUnits() },
    {
      subject: "game.D35E.ActorDamageHelper.calculateDamageToActor",
      found: typeof valueAt(game, "D35E.ActorDamageHelper.calculateDamageToActor") === "function",
    },
    ...Object.entries(METHODS).flatMap(([className, names]) =>
      names.map((name) => ({
        subject: `game.D35E.${className}#${name}`,
        found: typeof valueAt(game, `D35E.${className}.prototype.${name}`) === "function",
      })),
    ),
    ...paths.map((path) => ({
      subject: `actor.system.${path}`,
      found: valueAt(actor, `system.${path}`) !== undefined,
    })),
  ];
}
