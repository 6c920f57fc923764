import { Refusal } from "../../foundry/problems.js";
import { MAX_DC } from "../schemas.js";

/** A number, or text as people type it: "15", "DC 15", "DD15". */
export function readDC(input: unknown): number {
  const text = typeof input === "string" || typeof input === "number" ? String(input) : typeof input;
  const digits = /^\s*(?:d[cd]\s*:?\s*)?(\d+)\s*$/i.exec(text.normalize("NFKC"))?.[1];
  if (digits === undefined || Number(digits) > MAX_DC)
    throw new Refusal("Cards.NotADC", { text: text.slice(0, 60), max: MAX_DC });
  return Number(digits);
}
