/** One creature's time in the water: its record and what happens to it give its next record. Lengths are in metres. */
import { atLeast, exceeds, tidy } from "../measures/index.js";
import { drowningDC } from "./breath.js";
import { isUnbalanced, SINK_DISTANCE, swimState, type SwimState } from "./swimming.js";

export const SWIM_RESULTS = ["swimming", "floundering", "sinking"] as const;
export type SwimResult = (typeof SWIM_RESULTS)[number];

/** `diving` is a creature that lets itself sink, in place of its check. */
export type SwimOutcome = SwimResult | "diving";

export const OWED_CHECKS = ["swim", "constitution"] as const;
export type OwedCheck = (typeof OWED_CHECKS)[number];

/** How a token came into the water, or left it. */
export type Crossing = "move" | "switch" | "undo";

const WATER_WALK_LIFT = 18;
const LAST_STAGE = 3;

export interface Lungs {
  /** Rounds of breath used. What is left would tell every client the creature's Constitution. */
  readonly held: number;
  /** The Constitution checks asked for since its breath ran out. */
  readonly gasps: number;
  /** Null while it holds on; then the stages of drowning that it has gone through. */
  readonly drowning: number | null;
  /** This round's Constitution check. */
  readonly constitution: { readonly dc: number; readonly passed: boolean | null } | null;
}

export interface SwimRecord extends Lungs {
  readonly state: SwimState;
  /** Of its last Swim check. */
  readonly result: SwimResult | null;
  /** This round's Swim check, with what it takes to correct it. A helpless creature's has no DC. */
  readonly swim: {
    readonly dc: number | null;
    readonly outcome: SwimOutcome | null;
    readonly sank: number;
    readonly before: SwimResult | null;
  } | null;
  /** It has gone under, and has not been back at the surface. */
  readonly sunk: boolean;
  readonly holdsBreath: boolean;
  readonly heldUp: boolean;
  /** It has gone through this round's stage of drowning. */
  readonly hadStage: boolean;
  /** Its lungs before it drew air this round, for Undo. */
  readonly beforeAir: Lungs | null;
  /** How it left the water; null while it is in it. */
  readonly left: Crossing | null;
}

/** The creature and the water around it, as they are now. */
export interface Body {
  readonly free: boolean;
  readonly hasSwimSpeed: boolean;
  /** It carries enough to stand on the bottom. */
  readonly heavy: boolean;
  /** It is under water walk. */
  readonly buoyant: boolean;
  readonly helpless: boolean;
  readonly dead: boolean;
  /** `off` where the table rolls its own, and `failed` once the table has marked a failure. */
  readonly checks: "on" | "off" | "failed";
  readonly speed: number;
  readonly height: number;
  /** The rounds that it can hold its breath; null if it needs no air. */
  readonly breath: number | null;
  readonly dc: number;
  /** From the surface down to its feet; infinite where there is no air. */
  readonly below: number;
  /** From its feet down to the bottom; null where none is known, and nothing sinks. */
  readonly clearance: number | null;
}

export type SwimEvent =
  /** It has moved, or it or the water has changed. */
  | { readonly type: "change"; readonly how: Crossing; readonly sameRound?: boolean }
  | { readonly type: "round" }
  /** A Swim check, with no time passing. */
  | { readonly type: "ask" }
  /** Null reopens the check. */
  | { readonly type: "swim"; readonly outcome: SwimOutcome | null }
  | { readonly type: "constitution"; readonly passed: boolean | null }
  | { readonly type: "stage"; readonly stage: number; readonly applied: boolean }
  | { readonly type: "hold"; readonly held: boolean }
  /** An action that costs a round of breath. */
  | { readonly type: "effort" };

export interface Advance {
  readonly record: SwimRecord;
  /** How far the creature goes down; negative when a correction brings it back up. */
  readonly descent: number;
  readonly owed: readonly OwedCheck[];
}

const FULL_LUNGS = { held: 0, gasps: 0, drowning: null };

export const FRESH_RECORD: SwimRecord = {
  ...FULL_LUNGS,
  constitution: null,
  state: "unchecked",
  result: null,
  swim: null,
  sunk: false,
  holdsBreath: false,
  heldUp: false,
  hadStage: false,
  beforeAir: null,
  left: null,
};

/** The Swim check comes first, since it may bring the creature to the air. */
export function owedBy({ swim, constitution }: SwimRecord): OwedCheck[] {
  return OWED_CHECKS.filter((id) => (id === "swim" ? swim?.outcome : constitution?.passed) === null);
}

/** The stage of drowning that is due this round; 0 for none. */
export function nextStage({ drowning, hadStage }: SwimRecord): number {
  return drowning === null || drowning >= LAST_STAGE || (hadStage && drowning > 0) ? 0 : drowning + 1;
}

/** Null when it is not holding its breath. */
export function breathLeft(
  { holdsBreath, held }: Pick<SwimRecord, "holdsBreath" | "held">,
  breath: number | null,
): number | null {
  return holdsBreath && breath !== null ? Math.max(0, breath - held) : null;
}

function unaidedState({ free, hasSwimSpeed, heavy, clearance }: Body): SwimState {
  const firmFooting = heavy && clearance !== null && atLeast(0, clearance);
  return swimState({ freedomOfMovement: free, swimSpeed: hasSwimSpeed, firmFooting });
}

function dependsOnChecks(body: Body): boolean {
  return body.checks === "on" && unaidedState(body) === "unchecked";
}

export function mustSwim({ heldUp }: SwimRecord, body: Body): boolean {
  return dependsOnChecks(body) && !heldUp && !body.dead;
}

export function drifts({ state, heldUp }: SwimRecord): boolean {
  return !heldUp && state !== "free" && state !== "footing";
}

/** How far water walk raises it at the start of a round. */
export function liftOf({ buoyant, below }: Body): number {
  return buoyant && Number.isFinite(below) ? Math.max(0, Math.min(WATER_WALK_LIFT, below)) : 0;
}

/** Whether coming back to the water would find it any different from a creature that was never there. */
export function isWorthRemembering(record: SwimRecord): boolean {
  const { result, swim, held, heldUp, drowning, constitution } = record;
  return heldUp || held > 0 || (result ?? swim ?? drowning ?? constitution) !== null;
}

function withOutcome(record: SwimRecord, outcome: SwimOutcome | null, body: Body | null): SwimRecord {
  const { swim } = record;
  if (!swim || swim.outcome === outcome) return record;
  const goesDown = body && !body.buoyant && !record.heldUp && (outcome === "sinking" || outcome === "diving");
  const room = body?.clearance == null ? 0 : body.clearance + swim.sank;
  const sank = goesDown ? tidy(Math.min(outcome === "diving" ? body.speed / 2 : SINK_DISTANCE, room)) : 0;
  return {
    ...record,
    swim: { ...swim, outcome, sank },
    result: outcome === "diving" ? "swimming" : (outcome ?? swim.before),
    sunk: record.sunk || Boolean(goesDown),
  };
}

function asked(record: SwimRecord, body: Body): SwimRecord {
  const swim = { dc: body.dc, outcome: null, sank: 0, before: record.result };
  return { ...record, swim: mustSwim(record, body) ? swim : null };
}

function gasping(record: SwimRecord): SwimRecord {
  return { ...record, gasps: record.gasps + 1, constitution: { dc: drowningDC(record.gasps), passed: null } };
}

function nextRound(record: SwimRecord, body: Body): SwimRecord {
  if (owedBy(record).length > 0) throw new Error("A round cannot end while a check is owed.");
  if (body.dead) return record;
  const left = breathLeft(record, body.breath);
  const next = {
    ...record,
    held: record.held + Number(left !== null),
    result: record.heldUp ? null : record.result,
    constitution: null,
    hadStage: false,
    beforeAir: null,
  };
  return asked(left === 0 && record.drowning === null ? gasping(next) : next, body);
}

/** Whether a creature that comes back to the water goes on as if it had never left. */
export function resumes({ left }: SwimRecord, how: Crossing, sameRound: boolean): boolean {
  return sameRound || how === "undo" || (how === "switch" && left === "switch");
}

function changed(record: SwimRecord, how: Crossing, sameRound: boolean, body: Body | null): SwimRecord {
  if (!body) return { ...record, left: record.left ?? how };
  if (record.left === null) {
    // Undo takes back the air with the move that gave it.
    return how === "undo" && record.beforeAir && record.held === 0
      ? { ...record, ...record.beforeAir, sunk: true, beforeAir: null }
      : record;
  }
  return resumes(record, how, sameRound) ? { ...record, left: null } : FRESH_RECORD;
}

function happened(record: SwimRecord, event: SwimEvent, body: Body | null): SwimRecord {
  const { constitution, drowning } = record;
  switch (event.type) {
    case "change":
      return changed(record, event.how, event.sameRound ?? false, body);
    case "round":
      return body ? nextRound(record, body) : record;
    case "ask":
      return body ? asked(record, body) : record;
    case "swim":
      return withOutcome(record, event.outcome, body);
    case "constitution":
      if (!constitution || constitution.passed === event.passed) return record;
      return {
        ...record,
        constitution: { ...constitution, passed: event.passed },
        // With no gasps, it has drawn air since the check.
        drowning: event.passed === false && record.gasps > 0 ? 0 : null,
      };
    case "stage":
      if (drowning === null) return record;
      return {
        ...record,
        drowning: event.applied ? Math.max(drowning, event.stage) : Math.min(drowning, event.stage - 1),
        hadStage: event.applied,
      };
    case "hold":
      return { ...record, heldUp: event.held };
    case "effort":
      return { ...record, held: record.held + Number(record.holdsBreath) };
  }
}

/** An owed Swim check lapses with its cause, and a helpless creature fails it. */
function withSwimSettled(record: SwimRecord, body: Body): SwimRecord {
  const { swim } = record;
  if (swim?.outcome !== null) return record;
  if (!mustSwim(record, body)) return { ...record, swim: null };
  return body.helpless ? withOutcome({ ...record, swim: { ...swim, dc: null } }, "sinking", body) : record;
}

function withState(record: SwimRecord, body: Body): SwimRecord {
  const result = dependsOnChecks(body) ? record.result : null;
  const unaided = unaidedState(body);
  const own = record.heldUp ? "swimming" : (result ?? (body.checks === "failed" ? "floundering" : null));
  const state = unaided === "unchecked" ? (own ?? unaided) : unaided;
  // Where no token is moved down, only a passed check tells that it is back up.
  const isUp = atLeast(0, body.below) && (body.clearance !== null || !isUnbalanced(state));
  return { ...record, result, state, sunk: !isUp && (record.sunk || state === "sinking") };
}

function withBreath(record: SwimRecord, { breath, below, height, dead }: Body): SwimRecord {
  const { held, gasps, drowning, constitution } = record;
  const isOwed = constitution?.passed === null;
  const lapsed = { ...record, holdsBreath: false, constitution: isOwed ? null : constitution };
  if (breath === null || !(record.sunk || atLeast(below, height))) {
    const spent = breath !== null && (held > 0 || gasps > 0);
    return { ...lapsed, ...FULL_LUNGS, ...(spent && { beforeAir: { held, gasps, drowning, constitution } }) };
  }
  // Death may be undone, and the lungs are then as they were.
  if (dead) return lapsed;
  if (isOwed && breath > 0 && held <= breath) return { ...lapsed, holdsBreath: true, gasps: 0 };
  const holding = { ...record, holdsBreath: true };
  return breath === 0 && gasps === 0 && (constitution ?? drowning) === null ? gasping(holding) : holding;
}

/** `body` is null out of the water, where the record stands still. A round throws while a check is owed. */
export function advance(start: SwimRecord, event: SwimEvent, body: Body | null): Advance {
  const after = happened(start, event, body);
  if (!body) return { record: after, descent: 0, owed: [] };
  const checked = withSwimSettled(after, body);
  const isNewCheck = event.type === "round" ? !body.dead : event.type === "ask";
  const sank = checked.swim ? checked.swim.sank - (isNewCheck ? 0 : (start.swim?.sank ?? 0)) : 0;
  // It may have swum up since, and a corrected check must not lift it out of the water.
  const descent = exceeds(Math.abs(sank), 0) ? Math.max(sank, Math.min(0, -body.below)) : 0;
  const moved = {
    ...body,
    below: body.below + descent,
    clearance: body.clearance === null ? null : body.clearance - descent,
  };
  const record = withBreath(withState(checked, moved), moved);
  return { record, descent, owed: owedBy(record) };
}
