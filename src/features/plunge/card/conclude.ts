/** Keeps the attack in step with its fall, so that one height serves both. */
import type { DiceCup } from "../../../cards/index.js";
import { tidy } from "../../../measures/index.js";
import { plunge } from "../../../rules/index.js";
import type { Row } from "../../falling/index.js";
import type { Attack, PlungeFacts } from "./facts.js";
import { lacksWeaponDamage, withDamage } from "./target.js";

function withHeight(attack: Attack, height: number): Attack {
  const { extra, heightNeeded, steps } = plunge({
    preset: { plunge: attack.rules },
    height,
    weight: attack.weight,
  });
  return { ...attack, height, extra, heightNeeded, steps: [...steps] };
}

function followed(attack: Attack, row: Row, earlier: Row): Attack {
  const { height, surface, depth, spikes, spikeAttack, wall, path } = row;
  // A trap that opens under the landing lengthens the fall after the blow.
  if (row.trap && !earlier.trap)
    return { ...attack, further: tidy(attack.further + height - earlier.height) };
  const hasMoved = path?.fixed === false;
  const isResurfaced = surface !== earlier.surface || depth !== earlier.depth;
  const isCorrected =
    isResurfaced || height !== earlier.height || JSON.stringify(wall) !== JSON.stringify(earlier.wall);
  if (!isCorrected && !hasMoved) return attack;
  return {
    ...(height === earlier.height ? attack : withHeight(attack, tidy(Math.max(0, height - attack.further)))),
    landing: {
      ...attack.landing,
      height,
      wall,
      ...(isResurfaced && { surface, depth, spikes, spikeAttack }),
    },
    // A token that was moved sideways in mid-air lands as the map has it there.
    isFixed: !hasMoved,
    isSurfaceRuled: !hasMoved && (isResurfaced || attack.isSurfaceRuled),
  };
}

export async function conclude(
  facts: PlungeFacts,
  before: PlungeFacts | null,
  cup: DiceCup,
): Promise<PlungeFacts> {
  const [row, earlier] = [facts.rows[facts.attack.row], before?.rows[facts.attack.row]];
  // An edit of the attack itself has brought the fall in line already.
  const next =
    row && earlier && before?.attack === facts.attack ? followed(facts.attack, row, earlier) : facts.attack;
  const isDrawn = next.stage !== "struck" || next === before?.attack || lacksWeaponDamage(next);
  if (isDrawn) return { ...facts, attack: next };
  const attack = { ...next, dice: await cup.topUp(next.dice, next.extra.count) };
  return { ...facts, attack: attack.extra.count === facts.attack.extra.count ? attack : withDamage(attack) };
}
