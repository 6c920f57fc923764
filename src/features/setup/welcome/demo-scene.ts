import { valueAt } from "../../../foundry/data.js";
import { t } from "../../../foundry/i18n.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { notify, Refusal } from "../../../foundry/problems.js";
import { inTurn } from "../../../foundry/queue.js";
import { fromMetres } from "../../../measures/index.js";
import { usualUnit } from "../forms/scale.js";
import { demoGeometry, demoRegions, demoSquare, type DemoUnit } from "./demo-terrain.js";

/** Tokens with no actor, named for what to try with them: a first fall needs no character sheet. */
const SIGNPOSTS = [
  { id: "stairs", column: 4, row: 11, metres: 9 },
  { id: "cliff", column: 5, row: 13, metres: 9 },
  { id: "trap", column: 9, row: 15, metres: 0 },
  { id: "tower", column: 11, row: 17, metres: 18 },
];

function sceneData(unit: DemoUnit): object {
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  const regions = demoRegions(unit, (place) => t(`Setup.Demo.Places.${place}`)).map((region) => ({
    ...region,
    visibility: region.behaviors.some(({ system }) => system.trap) ? GAMEMASTER : ALWAYS,
  }));
  const tokens = SIGNPOSTS.map(({ id, column, row, metres }) => ({
    ...demoSquare(column, row),
    name: t(`Setup.Demo.Signposts.${id}`),
    elevation: fromMetres(metres, unit),
    displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
  }));
  return {
    ...demoGeometry(unit),
    name: t("Setup.Demo.Name"),
    active: false,
    tokenVision: false,
    regions,
    tokens,
    flags: { [MODULE_ID]: { demo: { format: 1 } } },
  };
}

async function show(): Promise<void> {
  const scene =
    game.scenes.find((known) => valueAt(known, `flags.${MODULE_ID}.demo`) !== undefined) ??
    (await Scene.create(sceneData(usualUnit()) as Scene.CreateData));
  if (!scene) throw new Refusal("Setup.Demo.NotCreated");
  await scene.view();
  // Foundry does not change scenes while one is loading, and only warns of it.
  if (!scene.isView) throw new Refusal("Setup.Demo.NotShown");
  notify("info", t("Setup.Demo.Ready"));
}

/** Shown to this GM alone: the players stay where they are. A second click finds the same scene. */
export function createDemoScene(): Promise<void> {
  return inTurn("demoScene", show);
}
