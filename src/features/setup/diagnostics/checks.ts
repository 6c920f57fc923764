import { t } from "../../../foundry/i18n.js";
import { explanationOf, failures } from "../../../foundry/problems.js";
import { terrainProbes } from "../../../scene/index.js";
import { adapter, type Probe } from "../../../systems/index.js";
import { sightProbes } from "../../sight/index.js";
import { underwaterFindings } from "../../underwater/index.js";
import { tryScale } from "../forms/scale.js";
import { foundryProbes } from "./facilities.js";

export interface Finding {
  readonly text: string;
  /** Null for what was not checked. */
  readonly sound: boolean | null;
}

export interface Section {
  readonly title: string;
  readonly findings: readonly Finding[];
}

function fromProbes(probes: readonly Probe[]): Finding[] {
  return probes.map(({ subject, found }) => ({
    text: found ? subject : t("Setup.Check.Missing", { subject }),
    sound: found,
  }));
}

/** One actor of each type shows its data paths. If none reads as a creature, that may be the very fault. */
function sampleActors(): Actor.Implementation[] {
  const samples = [...new Map(game.actors.map((actor) => [actor.type, actor])).values()];
  const system = adapter();
  const creatures = samples.filter((actor) =>
    system.id === "generic" ? system.readHealth(actor) : system.readSheet(actor),
  );
  return creatures.length > 0 ? creatures : samples;
}

function systemFindings(): Finding[] {
  const actors = sampleActors();
  const found = new Map<string, boolean>();
  for (const probe of [null, ...actors].flatMap((actor) => adapter().probes(actor))) {
    found.set(probe.subject, probe.found && found.get(probe.subject) !== false);
  }
  const findings = fromProbes([...found].map(([subject, found]) => ({ subject, found })));
  if (actors.length === 0) findings.push({ text: t("Setup.Check.NoActor"), sound: false });
  else if (!actors.some((actor) => adapter().readHealth(actor))) {
    findings.push({ text: t("Setup.Check.NoPoints"), sound: false });
  }
  return findings;
}

function sceneFindings(): Finding[] {
  return game.scenes.map((scene) => {
    const { problem } = tryScale(scene);
    const { name, grid } = scene;
    if (problem !== undefined) return { text: t("Setup.Check.BadScene", { name, problem }), sound: false };
    return { text: t("Setup.Check.Scene", { name, distance: grid.distance, unit: grid.units }), sound: true };
  });
}

function featureFindings(): Finding[] {
  const stopped = [...failures()].map(([feature, cause]) => ({
    text: t("Setup.Check.Stopped", { feature: t(`Features.${feature}`), cause }),
    sound: false,
  }));
  return stopped.length > 0 ? stopped : [{ text: t("Setup.Check.NoneStopped"), sound: true }];
}

/** A title's key and its findings. A feature that relies on something more adds one entry. */
const CHECKS: readonly (readonly [string, () => Finding[]])[] = [
  ["Setup.Check.Sections.Features", featureFindings],
  ["Setup.Check.Sections.Foundry", () => fromProbes([...foundryProbes(), ...sightProbes()])],
  ["Setup.Check.Sections.System", systemFindings],
  ["Features.terrain", () => fromProbes(terrainProbes())],
  ["Features.underwater", () => underwaterFindings().map((text) => ({ text, sound: true }))],
  ["Setup.Check.Sections.Scenes", sceneFindings],
];

/** A check that throws is a finding too, and the others still run. */
export function runChecks(): Section[] {
  return CHECKS.map(([key, check]) => {
    try {
      return { title: t(key), findings: check() };
    } catch (error) {
      const text = t("Setup.Check.Threw", { cause: explanationOf(error) });
      return { title: t(key), findings: [{ text, sound: false }] };
    }
  });
}
