import { controls, diceView, isUnseen, shownName, stateText, type DiceLine } from "../../../cards/index.js";
import { choices, type Choice } from "../../../foundry/choices.js";
import { tokenAt } from "../../../foundry/documents.js";
import { t } from "../../../foundry/i18n.js";
import { CLIMB_SURFACES, MANNERS, SURFACES } from "../../../rules/index.js";
import { showLength } from "../../../scene/index.js";
import { awaitingSight } from "../midair/tracker.js";
import { crushView } from "./crush.js";
import type { FallFacts, Row } from "./facts.js";
import { hurts, isProne, phaseOf } from "./phase.js";
import { countedDice } from "./resolve.js";
import { spikesView, type SpikesView } from "./spikes.js";
import { headline, progress, remark, ruleLines, shallowWarning } from "./text.js";

/** For the `fd-fall-row` partial. */
export interface RowView {
  readonly headline: string;
  readonly remark: string | null;
  readonly progress: string | null;
  readonly warning: string | null;
  readonly dice: readonly DiceLine[];
  readonly state: string | null;
  readonly prone: boolean;
  readonly crush: ReturnType<typeof crushView>;
  readonly spikes: SpikesView | null;
  readonly lines: readonly string[];
  /** The GM's fields, folded away. */
  readonly corrections:
    ({ height: string; depth: string | null } & Record<"manners" | "surfaces" | "walls", Choice[]>) | null;
}

const NOTHING_SHOWN = {
  ...{
    remark: null,
    crush: null,
    spikes: null,
    progress: null,
    warning: null,
    state: null,
    corrections: null,
  },
  ...{ dice: [], lines: [], checks: [], prone: false },
};

function wallOptions({ wall }: Row): Choice[] {
  const known = CLIMB_SURFACES.find(({ dc, slope }) => dc === wall?.dc && slope === wall.slope)?.id;
  const chosen = known ?? (wall ? "drawn" : "none");
  const ids = ["none", ...CLIMB_SURFACES.map(({ id }) => id), ...(chosen === "drawn" ? [chosen] : [])];
  const dcOf = (id: string): number => (CLIMB_SURFACES.find((surface) => surface.id === id) ?? wall)?.dc ?? 0;
  return choices(ids, chosen, (id) => t(`Fall.Wall.${id}`, { dc: dcOf(id) }));
}

function corrections(row: Row, { unit }: FallFacts): RowView["corrections"] {
  return {
    height: showLength(row.height, unit),
    depth: row.surface === "water" ? showLength(row.depth, unit) : null,
    manners: choices(MANNERS, row.manner, (manner) => t(`Fall.Manner.${manner}`)),
    surfaces: choices(SURFACES, row.surface, (surface) => t(`Fall.Surface.${surface}`)),
    walls: wallOptions(row),
  };
}

/** A fall that lasts would go on telling players about a token that has been hidden since. */
export function isHiddenInTheAir({ subject, air }: Row): boolean {
  const token = air && tokenAt(subject.token);
  return token !== null && isUnseen(token);
}

export function isConcealed(row: Row): boolean {
  return isHiddenInTheAir(row) && !controls(game.user, row.subject);
}

export function rowView(row: Row, facts: FallFacts): RowView {
  if (isConcealed(row)) awaitingSight.add(row.subject.token);
  if (isConcealed(row))
    return { ...NOTHING_SHOWN, headline: t("Fall.OutOfSight", { name: shownName(row.subject) }) };
  const { nonlethal } = row.outcome;
  const phase = phaseOf(row);
  const lines = ruleLines(row, facts);
  const warning = shallowWarning(row, facts);
  return {
    headline: headline(row, facts, shownName(row.subject)),
    remark: remark(row, shownName(row.subject)),
    progress:
      progress(row, facts) ?? (hurts(row) || row.twin || phase === "cancelled" ? null : t("Fall.Unhurt")),
    warning: lines.find((line) => line === warning) ?? null,
    dice: row.stage === "landed" ? diceView(countedDice(row, row.outcome), nonlethal.faces) : [],
    state: phase === "cancelled" || (phase === "landed" && hurts(row)) ? stateText(row) : null,
    prone: isProne(row),
    crush: crushView(row),
    spikes: spikesView(row),
    lines: lines.filter((line) => line !== warning),
    corrections:
      game.user.isGM && phase !== "offered" && phase !== "cancelled" ? corrections(row, facts) : null,
  };
}
