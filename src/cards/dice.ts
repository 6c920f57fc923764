import * as v from "valibot";
import { valueAt } from "../foundry/data.js";
import { t } from "../foundry/i18n.js";
import type { Dice } from "../rules/index.js";

/** A card's one list of d6. */
export const Drawn = v.array(v.picklist([1, 2, 3, 4, 5, 6]));
export type Drawn = v.InferOutput<typeof Drawn>;

/** The result of each die. Given a cup, the roll is shown with its card. */
export async function rollDice(dice: Dice, cup?: DiceCup): Promise<number[]> {
  if (dice.count === 0) return [];
  const roll = new Roll(formula(dice));
  await roll.evaluate({ allowInteractive: false });
  cup?.rolls.push(roll);
  return roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
}

/** Draws the damage dice of one write to a card, and keeps the rolls for Dice So Nice. */
export class DiceCup {
  readonly rolls: Roll[] = [];

  /** The same dice, with as many more as it takes to have `count`. */
  async topUp(dice: Drawn, count: number): Promise<Drawn> {
    if (count <= dice.length) return dice;
    return [...dice, ...v.parse(Drawn, await rollDice({ count: count - dice.length, faces: 6 }, this))];
  }
}

export interface Split {
  readonly lethal: number[];
  readonly nonlethal: number[];
  /** Drawn once, and no longer needed. */
  readonly surplus: number[];
}

/** Lethal dice come from the front and non-lethal ones follow. A d3 is half a d6, rounded up. */
export function splitDice(dice: Drawn, lethal: Dice, nonlethal: Dice = { count: 0, faces: 6 }): Split {
  const end = lethal.count + nonlethal.count;
  return {
    lethal: dice.slice(0, lethal.count),
    nonlethal: dice.slice(lethal.count, end).map((die) => Math.ceil((die * nonlethal.faces) / 6)),
    surplus: dice.slice(end),
  };
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function formula({ count, faces }: Dice): string {
  return `${count}d${faces}`;
}

/** Such as "2d6 + 1d6 non-lethal". */
export function diceText(lethal: Dice, nonlethal: Dice = { count: 0, faces: 6 }): string {
  const parts = [
    ...(lethal.count > 0 ? [formula(lethal)] : []),
    ...(nonlethal.count > 0 ? [t("Cards.Nonlethal", { amount: formula(nonlethal) })] : []),
  ];
  return parts.join(" + ") || t("Cards.NoDamage");
}

export interface DiceLine {
  readonly kind: keyof Split;
  readonly label: string;
  readonly dice: readonly number[];
  readonly total: number | null;
}

/** For the `fd-dice` partial. */
export function diceView({ lethal, nonlethal, surplus }: Split, nonlethalFaces = 6): DiceLine[] {
  const soft = t("Cards.Nonlethal", { amount: formula({ count: nonlethal.length, faces: nonlethalFaces }) });
  const lines: DiceLine[] = [
    { kind: "lethal", label: `${lethal.length}d6`, dice: lethal, total: sum(lethal) },
    { kind: "nonlethal", label: soft, dice: nonlethal, total: sum(nonlethal) },
    { kind: "surplus", label: t("Cards.Surplus"), dice: surplus, total: null },
  ];
  return lines.filter(({ dice }) => dice.length > 0);
}

interface DiceSoNice {
  showForRoll(roll: Roll, user: User, synchronize: boolean, whisper: string[] | null): Promise<unknown>;
}

/** Dice So Nice shows a new message's rolls by itself, and any others only when asked. */
export function showDice({ rolls }: DiceCup, whisper: readonly string[]): void {
  const dice3d = valueAt(game, "dice3d") as DiceSoNice | undefined;
  for (const roll of rolls) {
    dice3d?.showForRoll(roll, game.user, true, whisper.length ? [...whisper] : null).catch(console.warn);
  }
}
