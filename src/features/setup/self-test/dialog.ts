import { openDialog, type ExtraButton } from "../../../foundry/dialog.js";
import { t } from "../../../foundry/i18n.js";
import { explanationOf, inBackground, Refusal } from "../../../foundry/problems.js";
import type { Finding, Section } from "../diagnostics/checks.js";
import { openCheckup } from "../diagnostics/dialog.js";
import { usualUnit } from "../forms/scale.js";

type Scenarios = typeof import("./scenarios/index.js");
type Result = Awaited<ReturnType<Scenarios["runScenarios"]>>[number];

let running = false;

function titleOf(id: string): string {
  return t(`SelfTest.Scenarios.${id}`);
}

function findingOf(result: Result): Finding {
  const scenario = titleOf(result.id);
  switch (result.outcome) {
    case "passed":
      return { text: scenario, sound: true };
    case "skipped": {
      const reason = t(`SelfTest.Reasons.${result.reason}`);
      return { text: t("SelfTest.Skipped", { scenario, reason }), sound: null };
    }
    case "failed":
      return { text: t("SelfTest.Failed", { scenario, cause: explanationOf(result.error) }), sound: false };
  }
}

/** `tell` gets one line of progress before each scenario. */
async function runSelfTest(tell: (progress: string) => void): Promise<Section> {
  if (running) throw new Refusal("SelfTest.AlreadyRunning");
  running = true;
  try {
    const { SCENARIOS, runScenarios } = await import("./scenarios/index.js");
    const results = await runScenarios(SCENARIOS, {
      unit: usualUnit(),
      onStart: (id, index) =>
        tell(t("SelfTest.Running", { number: index + 1, count: SCENARIOS.length, scenario: titleOf(id) })),
    });
    return { title: t("SelfTest.Name"), findings: results.map(findingOf) };
  } finally {
    running = false;
  }
}

/** The report opens when the run ends, even if this dialog was closed meanwhile. */
export async function openSelfTest(): Promise<void> {
  const start: ExtraButton<boolean> = {
    action: "start",
    label: t("SelfTest.Start"),
    icon: "fa-solid fa-play",
    async run(_values, root) {
      const section = await runSelfTest((progress) =>
        root.querySelector(".fd-preview")?.replaceChildren(progress),
      );
      inBackground(openCheckup(section));
      return true;
    },
  };
  await openDialog({ title: t("SelfTest.Title"), template: "dialogs/self-test", buttons: [start] });
}
