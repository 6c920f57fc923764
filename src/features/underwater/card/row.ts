import { cardRow, isDealt } from "../../../cards/index.js";
import { breathLeft, nextStage } from "../../../rules/swim-record.js";
import type { WaterRecord } from "../state/record.js";
import type { Immersed } from "../state/swimmer.js";
import { NOTHING_SHOWN, STAGES, type Row } from "./facts.js";

/** Its checks are rolled with its record's, and never by the engine. */
export function newRow(token: TokenDocument, request: string): Row {
  return {
    ...cardRow(token),
    state: "waiting",
    automatic: false,
    request,
    dcs: { swim: null, constitution: null },
    letsSink: false,
    stage: 0,
    splash: null,
    shown: NOTHING_SHOWN,
  };
}

/** The row as it shows this record. Out of the water, it keeps what was rolled and asks nothing. */
export function showing(row: Row, record: WaterRecord, immersed: Immersed | null): Row {
  const { swim, constitution, state, heldUp, holdsBreath, held, drowning } = record;
  const dcs = {
    swim: immersed || swim?.outcome ? (swim?.dc ?? null) : null,
    constitution: immersed || constitution?.passed != null ? (constitution?.dc ?? null) : null,
  };
  if (isDealt(row)) dcs.constitution = row.dcs.constitution;
  // The check stays with the row that dealt its stage, for as long as that stands.
  else if (drowning) dcs.constitution = null;
  const stage = isDealt(row) ? row.stage : (STAGES[immersed ? nextStage(record) : 0] ?? 0);
  if (!immersed) return { ...row, dcs, stage, shown: { ...row.shown, left: true, held: null } };
  const { body, creature } = immersed;
  const shown = {
    state,
    left: false,
    heldUp,
    helpless: swim?.dc === null,
    maySink: body.heavy && !body.buoyant && swim?.outcome === null && (body.clearance ?? 0) > 0,
    sank: swim?.sank ?? 0,
    held: holdsBreath ? held : null,
    breathless: breathLeft(record, body.breath) === 0,
    drowning: holdsBreath && drowning !== null,
    speed: creature.landSpeed,
    swimSpeed: creature.swimSpeed,
  };
  return { ...row, dcs, stage, shown };
}
