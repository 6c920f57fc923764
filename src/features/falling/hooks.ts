import { tokenAt } from "../../foundry/documents.js";
import { announce, isAllowed } from "../../foundry/hooks.js";
import type { SceneToken } from "../../foundry/token-input.js";
import type { Dice, Manner, Surface } from "../../rules/index.js";
import type { Damage } from "../../systems/index.js";
import type { Cause, FallFacts, Row } from "./card/facts.js";
import { phaseOf } from "./card/phase.js";
import { readFallPath } from "./path/fall-path.js";
import type { Start } from "./start.js";

/** For `fallsAndDepths.preFall`. Lengths are in metres. */
export interface PreFallDetail {
  readonly token: TokenDocument;
  readonly cause: Cause;
  readonly height: number;
  readonly manner: Manner;
  readonly surface: Surface;
  readonly depth: number;
}

/** For `fallsAndDepths.fall`. */
export interface FallDetail extends PreFallDetail {
  readonly message: ChatMessage | null;
  readonly lethal: Dice;
  readonly nonlethal: Dice;
  readonly damage: Damage;
}

/** Fires `fallsAndDepths.preFall`, in the tab that saw the fall begin. */
export function mayFall(token: SceneToken, start: Start): boolean {
  const { height, surface, depth } = readFallPath(token, start);
  const detail: PreFallDetail = { token, cause: start.cause, height, manner: start.manner, surface, depth };
  return isAllowed("preFall", detail);
}

export function announceLanding(row: Row, messageId: string): void {
  const { cause, height, manner, surface, depth } = row;
  const { lethal, nonlethal, damage } = row.outcome;
  const token = tokenAt(row.subject.token);
  const message = game.messages.get(messageId) ?? null;
  if (!token) return;
  const detail: FallDetail = {
    token,
    message,
    cause,
    height,
    manner,
    surface,
    depth,
    lethal,
    nonlethal,
    damage,
  };
  announce("fall", detail);
}

/** A correction, or Apply after Undo, is no new landing. */
export function announceLandings({ rows }: FallFacts, before: FallFacts | null, messageId: string): void {
  rows.forEach((row, index) => {
    if (phaseOf(row) === "landed" && before?.rows[index]?.stage !== "landed") announceLanding(row, messageId);
  });
}
