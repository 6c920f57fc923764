import { rollCheck, typedTotal, type Click } from "../../cards/index.js";
import { actorAt, tokenAt } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { notify, Refusal } from "../../foundry/problems.js";
import { isInScene } from "../../foundry/token-input.js";
import { CLIMB_SURFACES, MANNERS, SURFACES } from "../../rules/index.js";
import {
  drawLadder,
  knownScale,
  readLength,
  scaleOf,
  sceneOptions,
  setSceneOptions,
} from "../../scene/index.js";
import { setOverrides } from "../../systems/index.js";
import { PLAIN_EDITS, type FallEdit } from "./edits.js";
import { CHECKS, type Check, type FallFacts, type Row } from "./facts.js";
import { testFor } from "./outcome.js";
import { isProne, openChecks } from "./phase.js";

type FallClick = Click<FallFacts, FallEdit>;

/** By card, row and check: "Roll all" and a check's own button must not both roll it. */
const rolling = new Set<string>();

/** Resolves to whether the next check is still worth rolling. */
async function roll(click: FallClick, row: Row, check: Check): Promise<boolean> {
  const key = [click.id, click.row, check].join();
  const offered = openChecks(row).find(({ id }) => id === check);
  const test = testFor(actorAt(row.subject.actor), check, click.facts.rules);
  if (!offered || !test || rolling.has(key)) return true;
  rolling.add(key);
  try {
    const rolled = await rollCheck(row.subject, test, { dc: offered.dc, withDialog: click.shift });
    if (rolled) await click.revise({ type: "check", row: click.row, check, rolled });
    return rolled !== null;
  } finally {
    rolling.delete(key);
  }
}

async function rollAll(click: FallClick): Promise<void> {
  for (const check of CHECKS) {
    const row = click.latest()?.rows[click.row ?? -1];
    if (!row || !(await roll(click, row, check))) return;
  }
}

async function remember({ action }: FallClick, { subject, path, height }: Row): Promise<void> {
  const actor = actorAt(subject.actor);
  const token = tokenAt(subject.token);
  const scene = token?.parent;
  if (action === "rememberFlight" && actor) {
    await setOverrides(actor, { flight: true });
    notify("info", t("Fall.Remembered.flight", { name: subject.name }));
  } else if (action === "rememberStoreys" && scene && path) {
    await setSceneOptions(scene, {
      storeys: [...sceneOptions(scene).storeys, path.top.elevation, path.bottom.elevation],
    });
    notify("info", t("Fall.Remembered.storeys", { scene: scene.name }));
  } else if (action === "rememberLadder" && isInScene(token) && path) {
    await drawLadder(token, path.top, path.top.elevation - scaleOf(token.parent).fromMetres(height));
    notify("info", t("Fall.Remembered.ladder", { scene: token.parent.name }));
  } else {
    throw new Refusal("Cards.State.gone");
  }
}

function editFor({ action, row: index, value, data, facts }: FallClick, row: Row): FallEdit | undefined {
  const at = { row: index };
  const check = CHECKS.find((id) => id === data.check);
  const manner = MANNERS.find((name) => name === value);
  const surface = SURFACES.find((name) => name === value);
  switch (action) {
    case "jumped":
    case "dived":
      return { ...at, type: "manner", manner: action === "jumped" ? "jump" : "dive" };
    case "manner":
      return manner && { ...at, type: action, manner };
    case "surface":
      return surface && { ...at, type: action, surface };
    case "height":
    case "depth": {
      const scene = tokenAt(row.subject.token)?.parent;
      const square = scene ? knownScale(scene)?.square : undefined;
      return { ...at, type: action, metres: readLength(value, { unit: facts.unit, square }) };
    }
    case "wall": {
      const wall = CLIMB_SURFACES.find(({ id }) => id === value);
      return value === "drawn"
        ? undefined
        : { ...at, type: action, wall: wall ? { dc: wall.dc, slope: wall.slope } : null };
    }
    case "total":
      return check && value.trim() ? { ...at, type: action, check, rolled: typedTotal(value) } : undefined;
    case "reopen":
      return check && { ...at, type: action, check };
    case "prone":
      return { ...at, type: action, on: !isProne(row) };
    case "featherFall":
      return { ...at, type: action, on: !row.featherFall };
  }
}

export async function clickFall(click: FallClick): Promise<unknown> {
  const { action, row: index, data, facts, revise } = click;
  const type = PLAIN_EDITS.find((name) => name === action);
  if (type) return revise({ type, row: index });
  const row = facts.rows[index ?? -1];
  const check = CHECKS.find((id) => id === data.check);
  if (!row) return;
  if (action === "check" && check) return roll(click, row, check);
  if (action === "rollAll") return rollAll(click);
  if (action.startsWith("remember")) {
    await remember(click, row);
    return revise({ type: "remembered", row: index });
  }
  const edit = editFor(click, row);
  return edit && revise(edit);
}
