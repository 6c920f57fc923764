import { expect, it } from "vitest";
import { heldBreath } from "../../src/systems/hold-breath.js";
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
  ["ranged", "Fronde, Lance-pierre, Arc long, Arbalète légère"],
  ["firearm", "+1 Pistols, Shobhad Longrifle, Musket, Mousquet"],
  [null, "Spittle, Quills, Ice Lance, Flechette Spray"],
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
