import { Refusal } from "../../foundry/problems.js";
import { MeasureError, parseLength, parseWeight, type Size } from "../../measures/index.js";
import type { FallOptions } from "../falling/index.js";
import type { DropOptions } from "../objects/index.js";

type Vocabulary<Options> = Readonly<Record<string, Options>>;

/** Each key is a pattern for the word in both languages, so a journal works at any table. */
const FALL_WORDS: Vocabulary<FallOptions> = {
  "soft|meuble": { surface: "soft" },
  "hard|dur": { surface: "hard" },
  "water|eau": { surface: "water" },
  "jump|saut": { manner: "jump" },
  "dive|plongeon": { manner: "dive" },
};

const SIZE_WORDS: Vocabulary<Size> = {
  "tiny|tr[èe]s petite?": "tiny",
  "huge|tr[èe]s grande?": "huge",
  "small|petite?": "small",
  "medium|moyen(?:ne)?": "medium",
  "large|grande?": "large",
  "gargantuan|gigantesque": "gargantuan",
  "colossale?": "colossal",
};

const DROP_WORDS: Vocabulary<DropOptions> = {
  ...Object.fromEntries(Object.entries(SIZE_WORDS).map(([words, size]) => [words, { size }])),
  "light|l[ée]g(?:er|[èe]re)": { light: true },
};

/** They join the measures in a sentence. After a number, "in" is inches. */
const SMALL_WORDS =
  /(?<= )(?:(?:from|of|a|an|the|and|onto|on|into|(?<!\d )in|high|ground|de|du|depuis|dans|sur|en|et|[aà]|une?|le|la|haut|sol)(?= )|[dl]['’])/giu;
/** A measure that these words follow is the water's depth, wherever it stands. */
const DEPTH = / (?:deep|de profondeur|(?=of water )|(?=d['’]eau ))/iu;
const DEPTH_MARK = "↓";

/** What people write around a save's DC: "a DC 20 Reflex save avoids", « jet de Réflexes DD 20 pour annuler ». */
const SAVE = String.raw`(?:r[ée]f(?:lex(?:es?)?)?\.?|saves?|saving throw|jet|jds|js|sauvegarde)(?!\p{L})`;
/** What a pass does. The other link's words are left unread, so "for half" is refused in a fall. */
const AVOIDS = String.raw`(?:to |pour |permet d['’])?(?:negates?|avoids?|annuler?|[ée]viter?)`;
const HALVES = String.raw`halves|(?:for )?half|(?:pour )?(?:la )?moiti[ée]`;
/** With no "DC", the number follows the save's name, and has no unit. */
const DC = new RegExp(
  String.raw`(?:(?<!\p{L})d[cd](?!\p{L})|(?<!\p{L})${SAVE}(?=[\s:=]*\d+\s*(?:$|[,;)]|${AVOIDS}|${HALVES})))[\s:=]*(?:(?:of|de)\s+(?=\d))?([-+−]?\d+(?:[.,]\d+)?)?`,
  "giu",
);

/** A DC, wherever it stands, and the text without it. `effect` is `AVOIDS` or `HALVES`. */
function splitDC(text: string, effect: string): { dc?: number; words: string } {
  const plain = text.normalize().replace(/\s+/g, " ");
  const found = [...plain.matchAll(DC)];
  if (found.length === 0) return { words: text };
  const digits = found[0]?.[1] ?? "";
  if (found.length > 1 || !/^\d+$/.test(digits)) throw new Refusal("Link.BadDC", { text });
  const words = plain
    .replace(DC, " ; ")
    .replace(new RegExp(String.raw`(?<!\p{L})(?:${SAVE}|${effect})(?!\p{L})`, "giu"), " ; ")
    .replace(/[()]|\s[-–—]\s|\/(?=\s*;)|[.!]\s*$/g, " ; ");
  return { dc: Number(digits), words };
}

function isMeasure(text: string): boolean {
  return [parseLength, parseWeight].some((parse) => {
    try {
      return Number.isFinite(parse(text));
    } catch (error) {
      if (error instanceof MeasureError) return false;
      throw error;
    }
  });
}

/** A measure begins at each new number, unless the parser takes it as the rest of the last, as in "10 m 50". */
function measuresIn(text: string, joins: boolean): string[] {
  const measures: string[] = [];
  for (const part of text.split(/(?<=[^\d\s]) (?=\d)/)) {
    const whole = `${measures.at(-1) ?? ""} ${part}`;
    // A bare number after a comma is a measure of its own.
    const isRest =
      joins &&
      measures.length > 0 &&
      !/, \d+\W*$/.test(whole) &&
      isMeasure(trimmed(whole).replace(DEPTH_MARK, ""));
    if (isRest) measures.splice(-1, 1, whole);
    else measures.push(part);
  }
  return measures.map(trimmed).filter(Boolean);
}

function trimmed(text: string): string {
  return text.replace(/^[\s,:]+|[\s,]+$/g, "");
}

/** The options that words stand for, and the measures that are left. */
function split<Options>(
  text: string,
  vocabulary: Vocabulary<Options>,
  joins = true,
): { options: Partial<Options>; measures: string[] } {
  let options: Partial<Options> = {};
  const spaced = ` ${text.normalize().replace(/(?<!\d),|,(?!\d)/g, ", ")} `.replace(/\s+/g, " ");
  let rest = spaced
    .replace(DEPTH, `${DEPTH_MARK} `)
    .replace(/(?<=\p{L}), (?=\p{L}|$)/gu, " ; ")
    .replace(SMALL_WORDS, "; ");
  for (const [words, meaning] of Object.entries(vocabulary)) {
    const without = rest.replace(new RegExp(` (?:${words}),?(?= )`, "i"), " ;");
    if (without !== rest) options = { ...options, ...meaning };
    rest = without;
  }
  return { options, measures: rest.split(";").flatMap((part) => measuresIn(part.trim(), joins)) };
}

/** A weight has to name its unit, since a bare number is a length. */
function isWeight(measure: string): boolean {
  try {
    parseLength(measure);
    return false;
  } catch (error) {
    if (!(error instanceof MeasureError)) throw error;
    parseWeight(measure);
    return true;
  }
}

/** A height, then the depth of the water, and the DC of a Reflex save. */
export function fallOptions(text: string): FallOptions {
  const { words, ...save } = splitDC(text, AVOIDS);
  const { options, measures } = split(words, FALL_WORDS);
  const marked = measures.find((measure) => measure.endsWith(DEPTH_MARK));
  const [height, ...others] = measures.filter((measure) => measure !== marked);
  const [depth, extra] = [...(marked ? [marked.slice(0, -1)] : []), ...others].filter(Boolean);
  if (extra !== undefined) throw new Refusal("Link.TooMany", { text });
  return {
    ...options,
    ...save,
    ...(height !== undefined && { height }),
    ...(depth !== undefined && { depth }),
  };
}

/** A weight and a height in either order, and a DC. */
export function dropOptions(text: string): DropOptions {
  const { words, ...save } = splitDC(text, HALVES);
  const joined = split(words, DROP_WORDS);
  // In "30 lb 10", the bare number is the height that would otherwise be missing.
  const apart = split(words, DROP_WORDS, false);
  const { options, measures } =
    joined.measures.every(isWeight) && !apart.measures.every(isWeight) ? apart : joined;
  const [weight, ...otherWeights] = measures.filter(isWeight);
  const [height, ...otherHeights] = measures.filter((measure) => !isWeight(measure));
  if (otherWeights.length + otherHeights.length > 0) throw new Refusal("Link.TooMany", { text });
  return {
    ...options,
    ...(weight !== undefined && { weight }),
    ...(height !== undefined && { height }),
    ...save,
  };
}
