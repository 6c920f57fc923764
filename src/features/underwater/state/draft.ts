import { rollQuietly, subjectOf, withResult, keeps, isDealt, type CardRow } from "../../../cards/index.js";
import type { SceneToken } from "../../../foundry/token-input.js";
import {
  advance,
  drifts,
  isWorthRemembering,
  liftOf,
  mustSwim,
  owedBy,
  OWED_CHECKS,
  resumes,
  type Crossing,
  type OwedCheck,
  type SwimEvent,
} from "../../../rules/swim-record.js";
import { positionOf, scaleOf, type Position } from "../../../scene/index.js";
import { checkOf, outcomeOf, type Row } from "../card/facts.js";
import { swimCards } from "../card/kind.js";
import { newRow, showing } from "../card/row.js";
import { isOn } from "../settings.js";
import { driftOf } from "./drift.js";
import { freshRecord, isCopied, lastRecordOf, type WaterRecord } from "./record.js";
import { isNewRound, type Round } from "./rounds.js";
import { immersionOf, type Immersed } from "./swimmer.js";

/** What a row that is already on a card is to become. */
export interface RowChange {
  readonly card: string;
  readonly row: Row;
  /** It holds a check that was rolled here. */
  readonly rolls: boolean;
  readonly change: (row: Row) => Row;
}

/** A token's next record, place and row, worked out in the referee's tab before anything is written. */
export class Draft {
  readonly stored: WaterRecord | null;
  readonly start: Position;
  record: WaterRecord;
  position: Position;
  /** Null when it is dry. */
  immersed: Immersed | null;
  /** It gets a row that it does not have yet. */
  needsRow = false;
  splash: number | null = null;
  /** Out of the water, its record is of no more use. */
  expired: boolean;
  private row: Row | null;
  private checks: CardRow["checks"] = {};
  private closed: RowChange | null = null;
  private hasNewCheck = false;

  constructor(
    readonly token: SceneToken,
    readonly now: Round | null,
    private readonly request: string,
    how: Crossing,
  ) {
    const stored = (this.stored = lastRecordOf(token));
    this.start = this.position = positionOf(token);
    this.immersed = immersionOf(token);
    this.record = stored ?? freshRecord(token);
    const rows = swimCards.read(stored?.card ?? "")?.rows;
    this.row =
      rows?.find((row) => row.subject.token === token.uuid && row.request === stored?.request) ?? null;

    const isStale = isNewRound(this.record, now) || (now === null && this.record.combat !== null);
    const wasOut = this.record.left !== null;
    this.expired = wasOut && isStale;
    if (wasOut && this.immersed && (isStale || !resumes(this.record, how, now !== null))) {
      this.record = freshRecord(token);
      this.row = null;
    }
    if (this.row && !wasOut) this.follow(this.row);
    this.send({ type: "change", how, sameRound: now !== null });
    // A creature that enters or leaves during a round has missed that round's start.
    if (!now) this.record = { ...this.record, combat: null, round: 0, turn: 0 };
    else if (!stored || wasOut !== (this.record.left !== null)) this.countRound();
    if (this.row && subjectOf(token).hidden && !this.row.subject.hidden) this.leaveCard();
  }

  /** A row's checks and buttons are events that the record may not have heard yet. */
  private follow(row: Row): void {
    const { swim, constitution } = this.record;
    if (swim?.dc != null && outcomeOf(row) !== swim.outcome)
      this.send({ type: "swim", outcome: outcomeOf(row) });
    const passed = row.checks.constitution?.passed ?? null;
    if (constitution && passed !== constitution.passed) this.send({ type: "constitution", passed });
    if (row.stage > 0 && isDealt(row) !== row.stage <= (this.record.drowning ?? 0))
      this.send({ type: "stage", stage: row.stage, applied: isDealt(row) });
  }

  /** For a row that this tab cannot write, or that players must no longer follow. */
  private leaveCard(): void {
    const { row } = this;
    this.checks = { ...row?.checks, ...this.checks };
    this.row = null;
    this.record = { ...this.record, card: null };
    this.needsRow ||= this.owed.length > 0 || this.record.drowning !== null;
  }

  get owed(): OwedCheck[] {
    return owedBy(this.record);
  }

  get mustSwim(): boolean {
    return this.immersed !== null && mustSwim(this.record, this.immersed.body);
  }

  /** It needs a Swim check, has made none, and owes none. */
  get isUnasked(): boolean {
    return this.mustSwim && this.record.result === null && !this.owed.includes("swim");
  }

  get hasRow(): boolean {
    return this.needsRow || this.row !== null;
  }

  /** Null when it is to have none. A copy gets its own once something happens to it. */
  get next(): WaterRecord | null {
    const { record, immersed, expired } = this;
    if (isCopied(this.token) && !this.needsRow) return null;
    return immersed || (this.stored && !expired && isWorthRemembering(record)) ? record : null;
  }

  countRound(): void {
    if (this.now) this.record = { ...this.record, combat: this.now.combat, round: this.now.round };
  }

  send(event: SwimEvent): void {
    const before = this.record;
    const { record, descent } = advance(before, event, this.immersed?.body ?? null);
    this.record = { ...before, ...record };
    this.hasNewCheck ||= before.constitution === null && record.constitution?.passed === null;
    if (descent !== 0) this.lower(descent);
  }

  private lower(metres: number): void {
    const elevation = this.position.elevation - scaleOf(this.token.parent).fromMetres(metres);
    this.moveTo({ ...this.position, elevation });
  }

  private moveTo(position: Position): void {
    if (position === this.position) return;
    this.position = position;
    this.immersed = immersionOf(this.token, position);
    this.send({ type: "change", how: "move" });
  }

  /** Rolls those of these checks that it owes, with the sheet's modifier. */
  async roll(ids: readonly OwedCheck[] = OWED_CHECKS): Promise<void> {
    for (const id of ids) {
      const dc = this.owed.includes(id) ? this.record[id]?.dc : null;
      const { actor } = this.token;
      if (dc == null || !actor) continue;
      const rolled = await rollQuietly(actor, id);
      if (this.row && !keeps(this.record.card ?? "")) this.leaveCard();
      this.needsRow ||= this.row === null;
      const row = withResult(newRow(this.token, this.request), checkOf(id, dc), rolled);
      this.checks = { ...this.checks, ...row.checks };
      const passed = row.checks.constitution?.passed ?? null;
      this.send(id === "swim" ? { type: id, outcome: outcomeOf(row) } : { type: id, passed });
    }
  }

  /** For the end of a change: what it was asked needs a row, and a creature with no player rolls at once. */
  async answer(): Promise<void> {
    if (!this.hasNewCheck || !this.immersed) return;
    // A row that has dealt a stage of drowning belongs to that drowning.
    if (this.row && isDealt(this.row)) this.turnPage(null);
    if (this.row && !keeps(this.record.card ?? "")) this.leaveCard();
    this.needsRow ||= this.row === null && this.owed.length > 0;
    if (!this.immersed.actor.hasPlayerOwner || isOn("waterAutoRoll")) await this.roll();
  }

  /** Its old row stays as it now is. `event` is what the new one is for. */
  turnPage(event: SwimEvent | null): void {
    this.closed ??= this.rowChange;
    const kept = event?.type === "round" ? null : (this.checks.constitution ?? this.row?.checks.constitution);
    const swim = event ? null : (this.checks.swim ?? this.row?.checks.swim);
    this.checks = { swim: swim ?? null, constitution: kept ?? null };
    this.row = null;
    this.needsRow = this.hasNewCheck = true;
    this.record = { ...this.record, card: null, request: this.request, turn: this.now?.turn ?? 0 };
    if (event) this.send(event);
  }

  /** Ends its round, and begins the next. */
  async nextRound(): Promise<void> {
    this.expired = true;
    if (this.immersed) await this.roll();
    if (this.immersed && drifts(this.record))
      this.moveTo(driftOf(this.token, this.position, this.immersed.water));
    if (this.immersed && liftOf(this.immersed.body) > 0) this.lower(-liftOf(this.immersed.body));
    // The water that it was carried into may have asked for one more.
    if (this.immersed) await this.roll();
    // The dead keep the row on which they died.
    if (this.immersed?.body.dead === false) this.turnPage({ type: "round" });
    this.countRound();
  }

  private get rowChange(): RowChange | null {
    const { row, record, immersed, checks } = this;
    if (!row || record.card === null) return null;
    const change = (latest: Row): Row =>
      showing({ ...latest, checks: { ...latest.checks, ...checks } }, record, immersed);
    return { card: record.card, row, rolls: Object.keys(checks).length > 0, change };
  }

  get rowChanges(): RowChange[] {
    return [this.closed, this.rowChange].flatMap((change) => change ?? []);
  }

  /** Its new row, which the record then names. */
  rowFor(card: string): Row {
    this.record = { ...this.record, card, request: this.request };
    const letsSink = this.record.swim?.outcome === "diving";
    const row = { ...newRow(this.token, this.request), checks: this.checks, splash: this.splash, letsSink };
    return showing(row, this.record, this.immersed);
  }
}
