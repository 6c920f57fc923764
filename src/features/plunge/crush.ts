/** The GM's buttons for a creature that has fallen on another. */
import { diceText, shownName, subjectOf, type Action } from "../../cards/index.js";
import { tokenAt } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { isStillAt, spotOf } from "../../foundry/movement.js";
import { presetName } from "../../foundry/settings.js";
import { isInScene, type SceneToken } from "../../foundry/token-input.js";
import { plunge, PRESETS, type PlungeResult } from "../../rules/index.js";
import { knownScale } from "../../scene/index.js";
import { creatureOf } from "../../systems/index.js";
import { isAbove } from "../../terrain/index.js";
import { crushHeight, phaseOf, type FallFacts, type Row } from "../falling/index.js";
import { squareBeside } from "./geometry/descents.js";
import { othersThan, reaches, spaceOf } from "./geometry/space.js";
import { attackerOf } from "./plan.js";

interface Impact {
  readonly faller: SceneToken;
  readonly victims: readonly SceneToken[];
}

/** In squares, between two corners: no token that is further off overlaps. It spares most tokens the full test. */
function isNear({ _source: a, parent }: SceneToken, { _source: b }: SceneToken): boolean {
  const apart = Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) / parent.grid.size;
  return apart <= 2 * Math.max(a.width, a.height, b.width, b.height);
}

/** Null when it stands on no one. Those who fell with it, such as its mount, do not count. */
function impactOf(row: Row, { rows }: FallFacts): Impact | null {
  const { path, crush } = row;
  if (!path || crush?.isOn || phaseOf(row) !== "landed" || crushHeight(row) === 0) return null;
  const faller = tokenAt(row.subject.token);
  if (!isInScene(faller) || !isStillAt(faller, path.bottom) || !knownScale(faller.parent)) return null;
  const under = othersThan(faller).filter(
    (token) =>
      isNear(faller, token) &&
      !isAbove(spotOf(token).elevation, path.bottom.elevation) &&
      reaches(spaceOf(faller), spaceOf(token), 0) &&
      token.uuid !== row.carrier &&
      !rows.some(({ subject }) => subject.actor === token.actor?.uuid) &&
      creatureOf(token.actor)?.incorporeal === false,
  );
  // Two tokens of one linked actor are one creature.
  const victims = [...new Map(under.map((token) => [token.actor?.uuid, token])).values()];
  return victims.length > 0 && creatureOf(faller.actor) ? { faller, victims } : null;
}

function resultOn(victim: SceneToken | undefined, faller: SceneToken, row: Row): PlungeResult {
  const { weight, size: attackerSize } = attackerOf(faller);
  const targetSize = creatureOf(victim?.actor ?? null)?.size ?? "medium";
  return plunge({
    preset: presetName(),
    height: crushHeight(row),
    weight,
    ending: "onTarget",
    attackerSize,
    targetSize,
  });
}

export const crush: Action<FallFacts, Row> = {
  by: "gm",
  order: 15,
  when: (row, facts) => impactOf(row, facts) !== null,
  button(row, facts) {
    const impact = impactOf(row, facts);
    const names = impact?.victims.map((token) => shownName(subjectOf(token))).join(", ") ?? "";
    const dice = impact ? diceText(resultOn(impact.victims[0], impact.faller, row).extra) : "";
    return { label: t("Plunge.Crush.Button", { names, dice }), primary: true };
  },
  edit(row, _value, { facts }) {
    const { path, surface, spikes } = row;
    const impact = impactOf(row, facts);
    if (!impact || !path) return row;
    const { faller, victims } = impact;
    const inTheWay = victims.find((victim) => !resultOn(victim, faller, row).sharesSpace);
    const aside = inTheWay && squareBeside(faller, inTheWay, path.top, path.bottom);
    return {
      ...row,
      ...(surface !== "water" && { surface: "soft", spikes: 0 }),
      path: { ...path, bottom: aside ?? path.bottom, fixed: true },
      crush: {
        isOn: true,
        // Flags reach every client.
        victims: victims.map(subjectOf).map((victim) => (victim.hidden ? { ...victim, name: "" } : victim)),
        rules: PRESETS[presetName()].plunge,
        weight: attackerOf(faller).weight,
        extra: resultOn(victims[0], faller, row).extra,
        dice: row.crush?.dice ?? [],
        without: { surface, spikes, bottom: path.bottom },
      },
    };
  },
};

export const undoCrush: Action<FallFacts, Row> = {
  by: "gm",
  order: 35,
  when: (row) => row.crush?.isOn === true && phaseOf(row) === "landed",
  button: () => ({ label: t("Plunge.Crush.Undo"), folded: true }),
  edit(row) {
    if (!row.crush || !row.path) return row;
    const { bottom, ...ground } = row.crush.without;
    return { ...row, ...ground, path: { ...row.path, bottom }, crush: { ...row.crush, isOn: false } };
  },
};
