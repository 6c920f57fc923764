import { describe } from "vitest";
import { adapterContract } from "../systems/contract/index.js";
import { WORLDS } from "./system.js";

describe.each(WORLDS)("the adapter on the real $system, Foundry $foundry", adapterContract);
