import { plainName } from "./abilities.js";

const ROUNDS_A_MINUTE = 10;
/** Twice what both games give anyone. */
const DOUBLED = 4;
const WORDS = [
  "twice|two|deux",
  "three|trois",
  "four|quatre",
  "five|cinq",
  "six",
  "seven|sept",
  "eight|huit",
  "nine|neuf",
  "ten|dix",
];

/** From "a number of minutes equal to 6 times its Constitution", or "4 rounds per point of Constitution". */
function figureIn(text: string): number | null {
  const digits = WORDS.reduce(
    (so, word, index) => so.replace(RegExp(`\\b(${word})\\b`, "g"), `${index + 2}`),
    text,
  );
  const sentence = digits.split(".").find((part) => /constitution/.test(part) && /\d/.test(part)) ?? "";
  const figure = Number(/\d+/.exec(sentence)?.[0]);
  if (figure > 0) return /minute/.test(sentence) ? figure * ROUNDS_A_MINUTE : figure;
  return /\bdouble/.test(text) ? DOUBLED : null;
}

/**
 * Rounds of breath for each point of Constitution, from the descriptions of a creature's Hold Breath. `usual`
 * serves one that is a bare name. One that speaks of breath and gives no such figure is some other talent.
 */
export function heldBreath(descriptions: readonly string[], usual: number): number | null {
  const texts = descriptions.map((html) => plainName(html.replace(/<[^<>]*>|&\w+;/g, " ")));
  const figures = texts.flatMap((text) => (/breath|souffle|respiration/.test(text) && figureIn(text)) || []);
  if (figures.length > 0) return Math.max(...figures);
  return texts.some((text) => !/\b(talent|trick|astuce)\b/.test(text)) ? usual : null;
}
