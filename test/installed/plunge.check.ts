import { describe } from "vitest";
import { plungeStories } from "../features/plunge/stories.js";
import { WORLDS } from "./system.js";

describe.each(WORLDS)("plunges on the real $system, Foundry $foundry", plungeStories);
