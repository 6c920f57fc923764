import type { StandInSystem } from "../host/systems/stand-in.js";
import { d35e } from "./d35e.js";

/** The systems for which the tests can make actors and use items, by id. */
export const KNOWN: Readonly<Record<string, Omit<StandInSystem, "install">>> = { D35E: d35e };
