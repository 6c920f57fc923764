import { openDialog } from "../../../foundry/dialog.js";
import { language, plural, t } from "../../../foundry/i18n.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { notify } from "../../../foundry/problems.js";
import { adapter } from "../../../systems/index.js";
import { runChecks, type Finding, type Section } from "./checks.js";

function settings(): string[] {
  const stored = game.settings as { get(scope: string, key: string): unknown };
  return [...game.settings.settings.values()]
    .filter(({ namespace, scope }) => namespace === MODULE_ID && scope === "world")
    .map(({ key }) => `${key} = ${JSON.stringify(stored.get(MODULE_ID, key))}`);
}

function environment(): string[] {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const { id, version } = game.system;
  return [
    t("Setup.Check.Versions", { foundry: game.version, system: `${id} ${version}`, adapter: adapter().id }),
    t("Setup.Check.Modules", { modules: modules.join(", ") }),
    t("Setup.Check.Settings", { settings: settings().join(", ") }),
    t("Setup.Check.Client", { language: language(), browser: navigator.userAgent }),
  ];
}

function markOf(sound: Finding["sound"]): string {
  if (sound === null) return "[--]";
  return sound ? "[ok]" : "[!!]";
}

/** Plain text that survives being pasted anywhere. */
function reportOf(verdict: string, sections: readonly Section[]): string {
  const blocks = sections.map(({ title, findings }) => [
    title,
    ...findings.map(({ text, sound }) => `${markOf(sound)} ${text}`),
  ]);
  return [[verdict], environment(), ...blocks].map((lines) => lines.join("\n")).join("\n\n");
}

export async function openCheckup(selfTest?: Section): Promise<void> {
  const sections = [...runChecks(), ...(selfTest ? [selfTest] : [])];
  const findings = sections.flatMap((section) => section.findings);
  const problems = findings.filter(({ sound }) => sound === false);
  const skipped = findings.filter(({ sound }) => sound === null);
  const verdict =
    problems.length > 0
      ? plural("Setup.Check.Problems", problems.length)
      : t("Setup.Check.AllSound", { count: findings.length - skipped.length });

  await openDialog({
    title: t("Setup.Check.Title"),
    template: "dialogs/checkup",
    data: { verdict, problems, skipped, report: reportOf(verdict, sections) },
    width: 600,
    buttons: [
      {
        action: "copy",
        label: t("Setup.Check.Copy"),
        icon: "fa-solid fa-copy",
        async run({ report = "" }) {
          await game.clipboard.copyPlainText(report);
          notify("info", t("Setup.Check.Copied"));
          return undefined;
        },
      },
    ],
  });
}
