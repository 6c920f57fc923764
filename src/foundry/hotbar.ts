import { Refusal } from "./problems.js";

const SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

/** A slot whose macro was deleted shows as empty, and is. */
function macroIn(slot: number): string | null {
  const id = game.user.hotbar[slot];
  return id && game.macros.has(id) ? id : null;
}

export function freeSlots(): number[] {
  return SLOTS.filter((slot) => macroIn(slot) === null);
}

export function slotOf({ id }: Macro.Implementation): number | undefined {
  return SLOTS.find((slot) => macroIn(slot) === id);
}

/** Foundry would refuse the write too, without naming the permission. */
export function requireScriptMacros(): void {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("Setup.Hotbar.NotAllowed");
}
