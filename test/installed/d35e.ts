import { rangedKind } from "../../src/systems/weapons.js";
import { tabOf } from "../host/client/tab.js";
import { driver } from "../host/systems/d35e/driver.js";
import { system as standIn } from "../host/systems/d35e/index.js";
import type { ActorSpec } from "../host/systems/stand-in.js";
import type { Loose, Source } from "../host/types.js";
import type { KnownSystem } from "./known.js";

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

/** The dialog that makes a scroll, left as it opens. */
const BLANK_FORM = { querySelector: () => ({ value: "" }) };

function isUsable({ type, hasAttack }: Loose): boolean {
  return type === "spell" || (hasAttack && type !== "enhancement");
}

async function usesOf(actor: Loose, source: Source): Promise<Loose[]> {
  const { Item35E } = actor.client.game.D35E;
  // Nothing else is used.
  if (!source.system.actionType && source.type !== "weapon" && source.type !== "spell") return [];
  const made = [source];
  // The system's own conversions, with their last step, the write, held back.
  const hold = async (_type: string, data: Loose): Promise<Source[]> => (made.push(...[data].flat()), []);
  const borrower = Object.create(actor, { createEmbeddedDocuments: { value: hold } });
  if (source.type === "weapon") await borrower.createAttackFromWeapon(new Item35E(source, { parent: actor }));
  if (source.type === "spell" && !source.system.isPower)
    for (const holder of ["scroll", "wand"])
      await borrower.createConsumableSpell(structuredClone(source), holder, BLANK_FORM);
  const items = made.map((data) => new Item35E(data, { parent: actor }));
  return items.filter((item) => isUsable(item) || item.system.isFromSpell);
}

function doubts({ item, attack, spell }: Loose): string[] {
  const { damage, level, learnedAt } = item.system;
  const isUntyped =
    damage?.parts.length > 0 && damage.parts.every(([, label, id]: string[]) => !label && !id);
  return Object.entries({
    "Shot, since nothing says thrown": attack?.kind === "ranged" && rangedKind([item.name]) === null,
    "No damage type, so not piercing": attack?.kind === "melee" && isUntyped,
    "No level, so level 0": spell && item.type === "spell" && !level && !learnedAt?.class?.length,
  }).flatMap(([why, holds]) => (holds ? why : []));
}

export const d35e: KnownSystem = {
  isUsable,
  usesOf,
  doubts,
  announce(actor, item) {
    // A spell with no cast left is not announced.
    if (item.type === "spell") Object.defineProperty(item, "charges", { value: 1 });
    return item.use({}, actor);
  },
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
