import { MAX_DC } from "../../cards/index.js";
import { Refusal } from "../../foundry/problems.js";

/** A number, or text as people type it: "15", "DC 15", "DD15". */
export function readDC(input: unknown): number {
  const text = typeof input === "string" || typeof input === "number" ? String(input) : typeof input;
  const digits = /^\s*(?:d[cd]\s*:?\s*)?(\d{1,3})\s*$/i.exec(text.normalize("NFKC"))?.[1];
  if (digits === undefined) throw new Refusal("Climb.BadDC", { text: text.slice(0, 60), max: MAX_DC });
  return Number(digits);
}
