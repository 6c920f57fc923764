import { finite, optional, shape } from "./input.js";

const readCheck = shape({ total: finite, dc: finite, natural: optional(finite) });

/** Give `natural`, the d20, for a save or an attack: on those a 20 always succeeds and a 1 always fails. */
export function succeeds(input: {
  readonly total: number;
  readonly dc: number;
  readonly natural?: number | null;
}): boolean {
  const { total, dc, natural } = readCheck(input);
  return natural === 1 || natural === 20 ? natural === 20 : total >= dc;
}
