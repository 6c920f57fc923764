/** The controls of a fall's row, beyond its checks, Apply and Undo. */
import * as v from "valibot";
import {
  Amount,
  firstState,
  isCancelled,
  withValue,
  type Action,
  type Click,
  type Harm,
} from "../../../cards/index.js";
import { actorAt, tokenAt } from "../../../foundry/documents.js";
import { t } from "../../../foundry/i18n.js";
import { isSameSpot, spotOf } from "../../../foundry/movement.js";
import { notify, Refusal } from "../../../foundry/problems.js";
import { isInScene, type SceneToken } from "../../../foundry/token-input.js";
import { exceeds } from "../../../measures/index.js";
import { CLIMB_SURFACES, MANNERS, MAX_HEIGHT, SURFACES } from "../../../rules/index.js";
import {
  drawLadder,
  knownScale,
  readLength,
  scaleOf,
  sceneOptions,
  setSceneOptions,
} from "../../../scene/index.js";
import { setOverrides } from "../../../systems/index.js";
import { isLevel } from "../../../terrain/index.js";
import { clockFor, launch, rehung } from "../midair/combat.js";
import { isFalling } from "../midair/tracker.js";
import { Manner, Surface, Wall, type FallFacts, type Path, type Row } from "./facts.js";
import { newRow } from "./new-row.js";
import { hurts, isProne, isUnderWay, phaseOf } from "./phase.js";
import { asksForSave, intoPit } from "./save.js";
import { slowingActions } from "./slowing.js";
import { correctHits } from "./spikes.js";

type FallAction = Action<FallFacts, Row>;

function requireUnmoved(row: Row): void {
  const token = tokenAt(row.subject.token);
  const isThere =
    token &&
    row.path &&
    isSameSpot(spotOf(token), row.path[row.stage === "landed" ? "bottom" : "origin"]) &&
    !isFalling(token);
  if (!isThere) throw new Refusal("Fall.HasMoved", { name: row.subject.name });
}

/** The map is read again, since the offer may have waited. A token may have walked on through the air. */
function accept(row: Row): Row {
  const { cause, manner, carrier, doubt, path } = row;
  if (doubt === "cleared") requireUnmoved(row);
  if (cause === "lowered" || doubt === "cleared") return { ...row, stage: "landed", state: "applied" };
  const token = tokenAt(row.subject.token);
  const hasMoved = new Refusal("Fall.HasMoved", { name: row.subject.name });
  if (asksForSave(row)) {
    const fallen = intoPit(isCancelled(row) ? { ...row, state: "applied" } : row);
    if (!fallen) throw hasMoved;
    return fallen;
  }
  if (!doubt) requireUnmoved(row);
  if (
    !isInScene(token) ||
    !path ||
    isFalling(token) ||
    !isLevel(spotOf(token).elevation, path.origin.elevation)
  )
    throw hasMoved;
  const start = { token: token.uuid, cause, manner, floor: path.top.elevation };
  const fresh = newRow(token, { ...start, ...(carrier !== null && { carrier }) });
  if (exceeds(fresh.height, 0)) {
    const { subject, twin, floating, forced } = row;
    const accepted = { ...fresh, subject, twin, floating, forced, manner, doubt };
    return launch(doubt ? { ...accepted, state: "applied" } : accepted);
  }
  if (!isSameSpot(spotOf(token), path.origin)) throw hasMoved;
  return { ...row, state: "dismissed" };
}

export const fallHarm: Harm<FallFacts> = {
  of: (row) => (phaseOf(row) === "landed" ? { damage: row.outcome.damage } : null),
  isOffer: (row) => phaseOf(row) === "offered",
  allows: (action, row) => action === "undo" || ["offered", "landed", "cancelled"].includes(phaseOf(row)),
  button(action, row) {
    if (action === "undo") return { folded: phaseOf(row) === "air" };
    if (row.stage !== "offered") return {};
    return { label: t(row.doubt === "cleared" ? "Fall.Button.land" : "Fall.Button.accept") };
  },
  applied: (row) =>
    row.stage === "offered"
      ? accept(row)
      : { ...row, state: "applied", stage: row.stage === "air" ? "landed" : row.stage },
};

/** A player declares a jump or a dive before any check, and never for a fall that they did not choose. */
export function mayDeclare(row: Row): boolean {
  const wasChosen = row.cause === "lowered" || row.cause === "ledge" || row.cause === "button";
  return (
    wasChosen &&
    !row.forced &&
    !row.save &&
    !row.ruled &&
    !row.helpless &&
    isUnderWay(row) &&
    !Object.values(row.checks).some(Boolean)
  );
}

function isInTheAir(row: Row): boolean {
  return phaseOf(row) === "air";
}

function declaration(manner: "jump" | "dive", label: string, suits: (row: Row) => boolean): FallAction {
  return {
    by: "owner",
    order: 5,
    when: (row) => hurts(row) && mayDeclare(row) && row.manner !== "dive" && suits(row),
    refusal: "Fall.TooLateToDeclare",
    button: () => ({ label: t(label) }),
    edit: (row) => ({ ...row, manner }),
  };
}

/** What the GM has corrected is not read from the map again. */
function corrected(row: Row, change: Partial<Row>): Row {
  return { ...row, ...change, path: row.path && { ...row.path, fixed: true } };
}

/** For a fall from the rim, to correct the height is to correct the pit's depth. */
function spikesAfter({ spikeAttack, height }: Row): Row["spikeAttack"] {
  const isFromRim = spikeAttack !== null && !exceeds(height, spikeAttack.depth ?? height);
  return isFromRim ? { ...spikeAttack, depth: null } : spikeAttack;
}

function lengthField(field: "height" | "depth"): FallAction {
  return withValue(v.pipe(Amount, v.maxValue(MAX_HEIGHT)), {
    by: "gm",
    click({ text, facts: { unit } }: Click<FallFacts>, { subject }: Row) {
      const scene = tokenAt(subject.token)?.parent;
      return readLength(text, { unit, square: scene ? knownScale(scene)?.square : undefined });
    },
    edit: (row, metres, { facts }) =>
      field === "height"
        ? corrected(rehung(row, metres, facts.unit), { height: metres, spikeAttack: spikesAfter(row) })
        : corrected(row, { depth: metres }),
  });
}

/** After "Not a fall", so that the same move posts no card again. */
function reminder(
  name: "Flight" | "Storeys" | "Ladder",
  remember: (token: SceneToken, path: Path, row: Row) => Promise<void>,
): FallAction {
  return {
    by: "gm",
    order: 50,
    when: ({ state, remembered, cause, subject }) =>
      state === "dismissed" &&
      !remembered &&
      (cause === "lowered" || cause === "ledge") &&
      (name !== "Flight" || subject.actor !== null),
    button: () => ({ label: t(`Fall.Button.remember${name}`) }),
    async click(_click, row) {
      const token = tokenAt(row.subject.token);
      if (!isInScene(token) || !row.path) throw new Refusal("Cards.State.gone");
      await remember(token, row.path, row);
      notify(
        "info",
        t(`Fall.Remembered.${name.toLowerCase()}`, { name: row.subject.name, scene: token.parent.name }),
      );
      return null;
    },
    edit: (row) => ({ ...row, remembered: true }),
  };
}

export const fallActions: Readonly<Record<string, FallAction>> = {
  jumped: declaration("jump", "Fall.Button.jumped", ({ manner }) => manner !== "jump"),
  dived: declaration("dive", "Fall.Button.dived", ({ surface }) => surface === "water"),
  byRounds: {
    by: "gm",
    when: (row) =>
      row.cause === "lowered" &&
      row.air === null &&
      phaseOf(row) === "landed" &&
      clockFor(tokenAt(row.subject.token)) !== null,
    refusal: "Fall.NotInCombat",
    button: ({ state }) => ({ label: t("Fall.Button.byRounds"), primary: state === "waiting" }),
    edit(row) {
      requireUnmoved(row);
      return launch({ ...row, state: firstState() });
    },
  },
  land: {
    by: "gm",
    when: isInTheAir,
    forAll: "Fall.ForAll.land",
    button: () => ({ label: t("Fall.Button.land") }),
    edit: (row) => ({ ...row, stage: "landed" }),
  },
  end: {
    by: "gm",
    when: isInTheAir,
    button: () => ({ label: t("Fall.Button.end"), folded: true }),
    edit: (row) => ({ ...row, stage: "ended" }),
  },
  prone: withValue(v.boolean(), {
    by: "gm",
    when: (row) => phaseOf(row) === "landed",
    button: (row) => ({ label: t("Fall.Button.prone"), pressed: isProne(row), folded: true }),
    click: (_click, row) => !isProne(row),
    edit: (row, prone) => ({ ...row, prone }),
  }),
  ...slowingActions,
  spikeHits: correctHits,
  notAFall: {
    by: "gm",
    order: 40,
    when: ({ state }) => state !== "dismissed",
    forAll: "Fall.ForAll.notAFall",
    button: () => ({ label: t("Fall.Button.notAFall") }),
    edit: (row) => ({ ...row, state: "dismissed" }),
  },
  rememberFlight: reminder("Flight", async (_token, _path, { subject }) => {
    const actor = actorAt(subject.actor);
    if (actor) await setOverrides(actor, { flight: true });
  }),
  rememberStoreys: reminder("Storeys", ({ parent: scene }, { top, bottom }) =>
    setSceneOptions(scene, { storeys: [...sceneOptions(scene).storeys, top.elevation, bottom.elevation] }),
  ),
  rememberLadder: reminder("Ladder", (token, { top }, { height }) =>
    drawLadder(token, top, top.elevation - scaleOf(token.parent).fromMetres(height)),
  ),
  height: lengthField("height"),
  depth: lengthField("depth"),
  manner: withValue(Manner, {
    by: "gm",
    click: ({ text }) => MANNERS.find((name) => name === text),
    edit: (row, manner) => ({ ...row, manner, ruled: true }),
  }),
  surface: withValue(Surface, {
    by: "gm",
    click: ({ text }) => SURFACES.find((name) => name === text),
    edit: (row, surface, { facts }) =>
      corrected(row, { surface, depth: row.depth || facts.rules.water.deepDepth }),
  }),
  wall: withValue(v.nullable(Wall), {
    by: "gm",
    click: ({ text }) =>
      text === "drawn" ? undefined : (CLIMB_SURFACES.find(({ id }) => id === text) ?? null),
    edit: (row, wall) => ({ ...row, wall }),
  }),
};
