import { expect, it } from "vitest";
import { kindsOf } from "../../../src/systems/pf1/abilities.js";
import { modifier } from "../../../src/systems/pf1/checks.js";
import { describe as describeUse } from "../../../src/systems/pf1/item-use.js";
import { ItemAction } from "../../host/systems/pf1/action.js";
import type { Loose } from "../../host/types.js";

function read(item: Loose, action: Loose): Loose {
  const use: Loose = { item: { id: "item", ...item }, action, shared: { targets: [], rollData: { sl: 4 } } };
  return describeUse(use, {} as Loose);
}

const group = (name: string): Loose => ({ weaponGroups: { total: new Set([name]) } });

it.each([
  ["Leather strap", "twak", { ...group("thrown"), ammo: { type: "slingBullet" } }, "ranged"],
  ["Atlatl", "twak", { ...group("thrown"), ammo: { type: "dart" } }, "ranged"],
  ["Dart", "twak", { ...group("thrown"), ammo: { type: "dart" } }, "thrown"],
  ["Mwk Spear", "rwak", {}, "thrown"],
  ["Musket", "rwak", {}, "firearm"],
  ["Zero pistol", "rwak", { ...group("firearms"), uses: { per: "charges" } }, "ranged"],
  ["Spear gun", "rwak", { ammo: { type: "bolt" } }, "ranged"],
])("reads %s (%s, %j) as %s", (name, actionType, system, kind) => {
  const item = { name, type: "weapon", system };
  expect(read(item, new ItemAction({ actionType }, item)).attack.kind).toBe(kind);
});

it("reads as thrown an action that uses none of its weapon's ammunition", () => {
  const item = { name: "Stormshaft", type: "weapon", system: { ammo: { type: "bolt" } } };
  const action = new ItemAction({ actionType: "twak", ammo: { type: "none" } }, item);
  expect(read(item, action).attack.kind).toBe("thrown");
});

it.each([
  [[], true],
  [["fire"], true],
  [["cold"], false],
])("reads fire as one choice, with an action that deals %j, as %s", (types, fire) => {
  const spell = { type: "spell", system: { descriptors: { total: new Set(["fire or cold"]) } } };
  expect(read(spell, { damage: { parts: [{ types }] } }).spell).toEqual({ level: 4, fire });
});

it("reads a scroll or a wand from what the system wrote on it, and checks at its caster level", () => {
  const value =
    "<p><strong>School</strong>&nbsp;evocation&nbsp;[fire]; <strong>Level</strong>&nbsp;cleric 5, druid 4</p>";
  const held = (subType: string, more = {}): Loose => ({
    type: "consumable",
    system: { subType, description: { value }, ...more },
  });
  const actions = [{ save: { dc: "10 + 5[Spell Level] + 2[Spellcasting Ability]" } }];
  expect(
    [held("scroll"), held("wand", { actions }), held("potion")].map((item) => read(item, {}).spell),
  ).toEqual([{ level: 4, fire: true }, { level: 5, fire: true, triggered: true }, null]);
  const actor: Loose = {
    system: { attributes: { spells: { spellbooks: { primary: { cl: { total: 2 } } } } } },
  };
  const levels = [held("wand"), held("wand", { cl: 12 })].map((spell) =>
    modifier(actor, "casterLevel", { spell }),
  );
  expect(levels).toEqual([7, 12]);
});

it("reads subtypes from the name of racial hit dice", () => {
  const dice = {
    type: "class",
    name: "Undead (Augmented Humanoid, Incorporeal)",
    system: { subType: "racial" },
  };
  expect(kindsOf({ items: [dice] } as Loose)).toContain("incorporeal");
});
