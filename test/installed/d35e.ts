import { tabOf } from "../host/client/tab.js";
import { driver } from "../host/systems/d35e/driver.js";
import { system as standIn } from "../host/systems/d35e/index.js";
import type { ActorSpec, StandInSystem } from "../host/systems/stand-in.js";
import type { Loose, Source } from "../host/types.js";

/** The system works its totals out, so each total that a test asks for needs a cause on the sheet. */
function actorData(spec: ActorSpec): Source {
  const { name, type, system, items } = standIn.actorData(spec);
  delete system.standIn;
  const { abilities, attributes, skills } = system;
  const changes: string[][] = [];
  const raise = (by: number, group: string, target: string): void => {
    if (by !== 0) changes.push([String(by), group, target, "untyped"]);
  };
  attributes.hp.base = spec.hp;
  system.details.levelUpProgression = false;
  raise(attributes.bab.total, "attack", "babattack");
  raise(attributes.savingThrows.ref.total - abilities.dex.mod, "savingThrows", "ref");
  for (const [id, skill] of Object.entries<Source>(skills)) {
    if (skill.rank === 0) continue;
    // Two points buy one rank of a skill that is not a class skill.
    skill.points = 2;
    raise(skill.mod - abilities[skill.ability].mod - 1, "skill", `skill.${id}`);
  }
  if (changes.length > 0) items.push({ name: "Training", type: "feat", system: { changes } });
  if (spec.gearWeight) items.push({ name: "Pack", type: "loot", system: { weight: spec.gearWeight } });
  if (spec.constitution === null) {
    const undead = {
      classType: "template",
      creatureType: "undead",
      levels: 0,
      hp: 0,
      changeFlags: { noCon: true },
    };
    items.push({ name: "Undead", type: "class", system: undead });
  }
  return { name, type, system, items };
}

/** Presses a button of the dialog that this use opens, if it opens one. */
async function throughDialog({ client }: Loose, use: Promise<unknown>, action: string): Promise<void> {
  await tabOf(client).world.idle();
  const buttons = [...client.document.querySelectorAll(".dialog .form-footer button")];
  (buttons.find(({ dataset }) => dataset.action === action) ?? buttons[0])?.click();
  await use;
}

const real = {
  ...driver,
  use: (item: Loose, { full = false } = {}) =>
    throughDialog(item, item.use({ ev: {} }), full ? "multi" : "normal"),
  grapple: (actor: Loose) => throughDialog(actor, actor.rollGrapple(null, {}), "normal"),
};

/** What the tests need to know of the real D35E, beyond its own files. */
export const d35e: Omit<StandInSystem, "install"> = {
  ...standIn,
  actorData,
  driver: real,
  useItem: (_actor, item) => real.use(item),
  // The system's own switch for its tests: no migration and no welcome screen.
  worldSettings: (options) => ({
    ...standIn.worldSettings(options),
    "D35E.isCIEnvironment": true,
    "D35E.__onboarding": true,
  }),
};
