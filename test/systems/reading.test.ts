import { expect, it } from "vitest";
import { heldBreath } from "../../src/systems/hold-breath.js";
import { effectsOf, softenersAmong } from "../../src/systems/softeners.js";
import { rangedKind } from "../../src/systems/weapons.js";

it.each([
  [
    "thrown",
    "+2 Returning Spear, Mwk Throwing Axes, Shortspears, Silver Dagger, Lava Bomb, Brutal Bola, Thunderstone",
  ],
  ["thrown", "Lance, Dague (lancée), Marteau lancé, Hache de lancer, Javeline, Fléchette"],
  [
    "ranged",
    "Sling, Halfling Sling Staff, Atlatl, Dart gun, Integrated Laser Rifle, Grenade launcher, Sonic Lance",
  ],
  ["thrown", "Handaxe, Axe, Light hammer, Club, Sai, Pilum, Acid, Hachette, Gourdin, Marteau léger, Acide"],
  ["thrown", "Dwarven Thrower (Thrown), Dwarven Thrower, Sonic javelin, Plasma grenade, Rainbow dart"],
  ["ranged", "Longbow, Heavy Crossbow, Spear thrower, Plasmathrower, Sonic pistol, X-laser"],
  ["ranged", "Fronde, Lance-pierre, Arc long, Arbalète légère"],
  ["firearm", "+1 Pistols, Shobhad Longrifle, Musket, Axe musket, Mousquet"],
  [null, "Spittle, Quills, Ice Lance, Flechette Spray, Acid Spit, Rainbow ray"],
])("reads as %s: %s", (kind, names) => {
  expect(names.split(", ").filter((name) => rangedKind([name]) !== kind)).toEqual([]);
});

it.each([
  [["A whale can hold its breath for a number of rounds equal to 8 x ?its Constitution score."], 8],
  [["<p>It can hold its breath for a number of rounds equal to <b>four</b> times its Constitution.</p>"], 4],
  [
    ["It dives to 300 feet. It can hold its breath a number of minutes equal to 2 times its Constitution."],
    20,
  ],
  [["Il peut retenir son souffle pendant un nombre de rounds égal à six fois sa Constitution."], 6],
  [["", "It can hold its breath for 4 rounds per point of Constitution."], 4],
  [["A rogue with this talent doubles the time for which she can hold her breath."], 4],
  [["A character with this talent can hold her breath for 2 more rounds."], null],
  [[""], 60],
  [[], null],
])("reads Hold Breath from %j as %s rounds a point", (descriptions, rounds) => {
  expect(heldBreath(descriptions, 60)).toBe(rounds);
});

it.each([
  [false, "Soft Landing, Cloak of Landing, Boot of Landing, Cape d’atterrissage, Anneau de réception", []],
  [false, "Landing Full Plate, Shield of Landing, Armure d’atterrissage, Écu de réception", ["landingArmor"]],
  [true, "Landing, +1 Landing Leather, Do-maru d’atterrissage", ["landingArmor"]],
  [true, "Boots of Landing, Plate Boots of Landing", ["bootsOfLanding"]],
])("reads the softeners of equipment (armour by its data: %s) named %s", (isArmor, names, ids) => {
  for (const name of names.split(", "))
    expect(softenersAmong([{ source: null, names: [name], type: "equipment", isArmor }]), name).toEqual(ids);
});

it("combines different softeners, and counts the same one once", () => {
  const effects = effectsOf(["bootsOfLanding", "landingArmor", "landingArmor"]);
  expect(effects).toMatchObject({ fewerDice: 2, ignoredHeight: 18 });
});
