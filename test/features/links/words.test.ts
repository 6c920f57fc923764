import { expect, test } from "vitest";
import { dropOptions, fallOptions } from "../../../src/features/links/words.js";
import { parseLength, parseWeight } from "../../../src/measures/index.js";

const metres = (text?: string | number) => (text === undefined ? null : parseLength(String(text)));

test.each([
  ["10 m 50", 10.5, null],
  ["1m50", 1.5, null],
  ["de 9 m", 9, null],
  ["from 30 ft", 9, null],
  ["30 ft 6 in", 9.15, null],
  ["30 ft, 6 in", 9.15, null],
  ["30' 6\"", 9.15, null],
  ["4,5 m", 4.5, null],
  ["1 000 m", 1000, null],
  ["9 m, soft", 9, null],
  ["soft, 9 m", 9, null],
  ["de 9 m de haut sur un sol meuble", 9, null],
  ["15 m 6 m", 15, 6],
  ["15 m, 6 m", 15, 6],
  ["15 m,6 m", 15, 6],
  ["15 m 6", 15, 6],
  ["15 m, 12", 15, 12],
  ["10 m 50, 1 m 50", 10.5, 1.5],
  ["15 m water 6 m", 15, 6],
  ["50 ft into 20 ft of water", 15, 6],
  ["50 ft in water 20 ft deep", 15, 6],
  ["into 20 ft of water from 50 ft", 15, 6],
  ["de 15 m dans 1 m 50 d’eau", 15, 1.5],
])("a fall of “%s” is %d m, into a depth of %s", (words, height, depth) => {
  const options = fallOptions(words);
  expect([metres(options.height), metres(options.depth)]).toEqual([height, depth]);
});

test("small words leave the others their meaning", () => {
  expect(fallOptions("de 9 m sur un sol meuble, saut")).toMatchObject({ surface: "soft", manner: "jump" });
  expect(fallOptions("9 m dans l'eau")).toMatchObject({ surface: "water" });
});

test.each([
  ["15 kg, 30 m", 15, 30],
  ["de 15 kg, de 10 m 50", 15, 10.5],
  ["1 kg 500 from 30 ft 6 in", 1.5, 9.15],
  ["30 lb 10", 15, 10],
  ["15 kg 30 m, DC 18", 15, 30],
])("a drop of “%s” is %d kg from %d m", (words, weight, height) => {
  const options = dropOptions(words);
  expect([parseWeight(String(options.weight)), metres(options.height)]).toEqual([weight, height]);
});
