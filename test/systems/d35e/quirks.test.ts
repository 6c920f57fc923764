import { tableFor } from "../table.js";
import { compendiumQuirks } from "./quirks.js";

compendiumQuirks(tableFor({ system: "D35E", foundry: 14, profile: "contrary" }));
