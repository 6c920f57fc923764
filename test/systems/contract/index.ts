import { describe } from "vitest";
import type { OpenOptions } from "../../host/index.js";
import { DRIVERS, tableFor } from "../table.js";
import { attackContract } from "./attacks.js";
import { checkContract } from "./checks.js";
import { conditionContract } from "./conditions.js";
import { healthContract } from "./health.js";
import { sheetContract } from "./sheet.js";
import { strikeContract } from "./strikes.js";
import { useContract } from "./uses.js";

/** What every adapter must do. */
export function adapterContract(subject: OpenOptions & { system: string }): void {
  const table = tableFor(subject);
  describe("points", () => healthContract(table));
  describe("conditions", () => conditionContract(table));
  describe("checks", () => checkContract(table));
  // The rest needs items, and so a driver. generic.test.ts says what the generic adapter does instead.
  if (!(subject.system in DRIVERS)) return;
  describe("sheets", () => sheetContract(table));
  describe("uses", () => useContract(table));
  describe("attacks", () => attackContract(table));
  describe("strikes", () => strikeContract(table));
}
