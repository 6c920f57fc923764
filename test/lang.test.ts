import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readLanguage, type Translations } from "../scripts/languages.js";
import { audit, filesIn, mentionsInMarkup, mentionsInSource } from "./text/key-uses.js";

function flatten(tree: Translations, prefix = ""): [string, string][] {
  return Object.entries(tree).flatMap(([name, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );
}

const english = new Map(flatten(readLanguage("en")));
const french = new Map(flatten(readLanguage("fr")));
const placeholders = (text = "") => [...new Set(text.match(/\{\w+\}/g))].sort().join(" ");
const keysWhere = (texts: Map<string, string>, faulty: (text: string, key: string) => boolean) =>
  [...texts].filter(([key, text]) => faulty(text, key)).map(([key]) => key);

describe("both languages", () => {
  test("have the same keys", () => {
    expect({
      englishOnly: keysWhere(english, (_, key) => !french.has(key)),
      frenchOnly: keysWhere(french, (_, key) => !english.has(key)),
    }).toEqual({ englishOnly: [], frenchOnly: [] });
  });

  test("have the same placeholders", () => {
    expect(keysWhere(english, (text, key) => placeholders(text) !== placeholders(french.get(key)))).toEqual(
      [],
    );
  });

  test.each(Object.entries({ english, french }))("%s has no blank text and no markup", (_, texts) => {
    expect(keysWhere(texts, (text) => text.trim() === "" || /<\/?\w+[^>]*>/.test(text))).toEqual([]);
  });

  test("give a plural both its forms", () => {
    const lonely = (_: string, key: string) =>
      key.endsWith(".one") && !english.has(key.replace(/one$/, "other"));
    expect(keysWhere(english, lonely)).toEqual([]);
  });

  test("name each region behaviour of the manifest", () => {
    const { id, documentTypes } = JSON.parse(readFileSync("module.json", "utf8"));
    const labels = Object.keys(documentTypes.RegionBehavior).map(
      (type) => `TYPES.RegionBehavior.${id}.${type}`,
    );
    expect(labels.filter((key) => !english.has(key))).toEqual([]);
  });
});

describe("French typography", () => {
  test.each([
    ["a curly apostrophe", /\p{L}'[\p{L}{]/u, "l'eau"],
    ["a no-break space before : ; ? ! and »", /[^\u00a0\u202f?!][:;?!»](?![/\d])/, "Chute : 9 m"],
    ["a no-break space after «", /«[^\u00a0\u202f]/, "« chute"],
    ["guillemets, not English quotes", /["“”]/, "“chute”"],
    ["a decimal comma", /\d\.\d+\s?(m|kg|mètres?)\b/, "4.5 m"],
    ["an ellipsis of one character", /\.\.\./, "Patientez..."],
    ["DD and MJ, not DC and GM", /(?<!\{)\b(DC|GM)\b/, "DC 15"],
  ])("asks for %s", (_, fault, example) => {
    expect(example).toMatch(fault);
    expect(keysWhere(french, (text) => fault.test(text))).toEqual([]);
  });
});

describe("keys", () => {
  const { unused, missing } = audit(
    [...english.keys()].filter((key) => key.startsWith("FALLS.")).map((key) => key.slice("FALLS.".length)),
    [
      ...filesIn("src", ".ts").flatMap((file) => mentionsInSource(...file)),
      ...filesIn("templates", ".hbs").flatMap((file) => mentionsInMarkup(...file)),
      ...filesIn("packs", ".yml").flatMap((file) => mentionsInMarkup(...file)),
    ],
  );

  test("every key that the module names exists", () => expect(missing).toEqual([]));
  test("every key is used", () => expect(unused).toEqual([]));

  test("the search sees each way to name a key, and is not fooled by a comment", () => {
    const source =
      't("A.Plain"); plural("A.Dice", 2); t(`A.Kind.${kind}`); new Refusal("B.Gone"); // "A.Idle"';
    const markup = '{{localize "FALLS.A.Shown"}} {{localize "FALLS.A.Typo"}}';
    const keys = ["A.Plain", "A.Dice.one", "A.Dice.other", "A.Kind.hard", "A.Shown", "A.Idle"];
    expect(audit(keys, [...mentionsInSource("a.ts", source), ...mentionsInMarkup("a.hbs", markup)])).toEqual({
      unused: ["A.Idle"],
      missing: ["a.ts: B.Gone", "a.hbs: A.Typo"],
    });
  });
});
