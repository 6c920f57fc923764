import { cardRow } from "../../../cards/index.js";
import { atLeast } from "../../../measures/index.js";
import { drowningDC, hasFirmFooting, SINK_DISTANCE } from "../../../rules/index.js";
import { isOn } from "../settings.js";
import type { WaterRecord } from "../state/record.js";
import type { Swimmer } from "../state/swimmer.js";
import type { Row } from "./facts.js";

export function dropOf({ water }: Swimmer): number {
  return Math.min(SINK_DISTANCE, water.clearance ?? 0);
}

/** What a new card asks of a creature, and what its token must remember of that. */
export function newRow(
  swimmer: Swimmer,
  { swims, breathes }: { readonly swims: boolean; readonly breathes: boolean },
): { row: Row; record: WaterRecord } {
  const { token, creature, water, record, state, breath } = swimmer;
  const spends = breathes && breath !== null;
  const gasps = spends && breath === 0 && record.drowning === null;
  const held = record.held + Number(spends);
  const drop = dropOf(swimmer);
  const onBottom = water.clearance !== null && atLeast(drop, water.clearance);
  const mustSwim = swims && swimmer.mustSwim && !swimmer.dead;
  const row: Row = {
    ...cardRow(token),
    state: "waiting",
    automatic: !swimmer.actor.hasPlayerOwner || isOn("waterAutoRoll"),
    dcs: {
      swim: mustSwim && !creature.helpless ? water.dc : null,
      constitution: gasps ? drowningDC(record.gasps) : null,
    },
    splash: null,
    before: state,
    helpless: mustSwim && creature.helpless,
    speed: creature.landSpeed,
    swimSpeed: creature.swimSpeed,
    drop,
    lands: hasFirmFooting({ onBottom, size: creature.size, gearWeight: creature.gearWeight }),
    deep: atLeast(water.below, creature.height),
    held: swimmer.needsAir ? held : null,
    stage: ([1, 2, 3] as const)[record.drowning ?? -1] ?? 0,
  };
  return { row, record: { ...record, held, gasps: record.gasps + Number(gasps), followed: null, sunk: 0 } };
}
