import { t } from "../../../foundry/i18n.js";
import { within } from "../../../foundry/time.js";
import { clear } from "./belongings.js";
import type { Result, Scenario, SkipReason } from "./model.js";
import { quiet } from "./quiet.js";
import { createScene, Stage, type Unit } from "./stage.js";

const MOST_SECONDS = 60;

export interface RunOptions {
  readonly unit: Unit;
  readonly onStart?: (id: string, index: number) => void;
}

/** The work gives a reason if it has passed itself over. */
async function attempt(id: string, work: () => Promise<SkipReason | null>): Promise<Result> {
  try {
    const reason = await within(MOST_SECONDS * 1000, work());
    if (reason === undefined) throw new Error(t("SelfTest.Late", { seconds: MOST_SECONDS }));
    return reason ? { id, outcome: "skipped", reason } : { id, outcome: "passed" };
  } catch (error) {
    return { id, outcome: "failed", error };
  }
}

function step(id: string, work: () => Promise<void>): Promise<Result> {
  return attempt(id, () => work().then(() => null));
}

async function play(scenario: Scenario, stage: Stage): Promise<Result> {
  const result = await attempt(scenario.id, async () => {
    const reason = scenario.skip?.() ?? null;
    if (!reason) await scenario.run(stage);
    return reason;
  });
  stage.close();
  // What will not go now is tried again, and reported, at the end.
  await step(scenario.id, () => quiet().then(() => clear({ scenesToo: false })));
  return result;
}

/** Whatever goes wrong is a result. The first is the scene's, and the last the clearing up. */
export async function runScenarios(
  scenarios: readonly Scenario[],
  { unit, onStart }: RunOptions,
): Promise<Result[]> {
  const { viewed } = game.scenes;
  const results: Result[] = [];
  let scene: Scene | undefined;
  const setUp = async (): Promise<void> => {
    await clear({ scenesToo: true });
    const created = await createScene(unit);
    await created.view();
    scene = created;
  };
  const tearDown = async (): Promise<void> => {
    try {
      // It is gone if it was the scene of a run that was cut short.
      await game.scenes.get(viewed?.id ?? "")?.view();
    } finally {
      await clear({ scenesToo: true });
    }
  };

  results.push(await step("stage", setUp));
  for (const [index, scenario] of scenarios.entries()) {
    if (!scene) break;
    onStart?.(scenario.id, index);
    results.push(await play(scenario, new Stage(scene, unit)));
  }
  return [...results, await step("cleanup", tearDown)];
}
