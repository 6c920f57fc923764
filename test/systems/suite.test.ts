import { describe } from "vitest";
import { adapterContract } from "./contract/index.js";
import { SUBJECTS } from "./table.js";

describe.each(SUBJECTS)("the adapter for $system on Foundry $foundry, profile $profile", adapterContract);
