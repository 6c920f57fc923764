import { describe, it } from "vitest";
import { undoOnTheStable } from "../features/falling/stable.js";
import { compendiumQuirks } from "../systems/d35e/quirks.js";
import { tableFor } from "../systems/table.js";
import { WORLDS } from "./system.js";

describe.each(WORLDS.filter(({ system }) => system === "D35E"))(
  "the real D35E, Foundry $foundry",
  (options) => {
    describe("its own data", () => compendiumQuirks(tableFor(options)));
    it("leaves a stable or disabled creature as it was, after Undo", () => undoOnTheStable(options));
  },
);
