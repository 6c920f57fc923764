import { shownName, subjectOf } from "../../cards/index.js";
import { textAt } from "../../foundry/data.js";
import { openDialog, readField, setFields, type Values } from "../../foundry/dialog.js";
import { t } from "../../foundry/i18n.js";
import { inBackground, Refusal } from "../../foundry/problems.js";
import { selectedTokens, targetedTokens, type SceneToken } from "../../foundry/token-input.js";
import type { LengthUnit } from "../../measures/index.js";
import { SIZES, type Size } from "../../rules/index.js";
import { readLength, showLength } from "../../scene/index.js";
import { adapter } from "../../systems/index.js";
import { MAX_NAME, type Thing } from "./card/facts.js";
import { objectRules, outcomeOf } from "./card/resolve.js";
import { readWeight, ruleLines, scaledDice, showWeight, sizeOptions } from "./card/text.js";
import { completed, readDC, unitsFor, type Draft, type Units } from "./input.js";

const COMMON: Readonly<Record<string, { weight: number; size: Size; light: boolean }>> = {
  stone: { weight: 10, size: "tiny", light: false },
  anvil: { weight: 75, size: "small", light: false },
  barrel: { weight: 150, size: "medium", light: true },
  statue: { weight: 200, size: "medium", light: false },
};

function readDraft(draft: Draft, values: Values, units: Units): Draft {
  return {
    name: readField(values, "name", (name) => name.slice(0, MAX_NAME)),
    weight: readField(values, "weight", (text) => readWeight(text, units.unit)),
    size: SIZES.find((size) => size === values.size) ?? null,
    light: values.light !== undefined,
    height: readField(values, "height", (text) => readLength(text, units)),
    dc: game.user.isGM ? readField(values, "dc", readDC) : draft.dc,
  };
}

function fieldsOfCommon(id: string, unit: LengthUnit): Parameters<typeof setFields>[1] {
  const common = COMMON[id];
  return common ? { ...common, name: t(`Object.Common.${id}`), weight: showWeight(common.weight, unit) } : {};
}

async function takeItem(root: HTMLElement, event: DragEvent, unit: LengthUnit): Promise<void> {
  const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const item =
    textAt(data, "type") === "Item" ? await fromUuid<Item.Implementation>(textAt(data, "uuid") ?? "") : null;
  if (!item) throw new Refusal("Object.Dialog.NotAnItem");
  const weight = adapter().itemWeight(item);
  if (weight === null && objectRules().by === "weight")
    throw new Refusal("Object.Dialog.Weightless", { name: item.name });
  setFields(root, { common: "", name: item.name, weight: showWeight(weight ?? 0, unit) });
}

function bind(root: HTMLElement, refresh: () => void, unit: LengthUnit): void {
  const common = root.querySelector<HTMLSelectElement>("[name=common]");
  common?.addEventListener("input", () => setFields(root, fieldsOfCommon(common.value, unit)));
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => {
    event.preventDefault();
    inBackground(takeItem(root, event, unit).then(refresh));
  });
}

/** Null if cancelled. The targets are uuids. */
export function askAboutDrop(
  draft: Draft,
  chosen: readonly SceneToken[],
): Promise<{ thing: Thing; targets: string[] } | null> {
  const rules = objectRules();
  const units = unitsFor(chosen);
  const { unit } = units;
  const tokens = [...new Set([...chosen, ...targetedTokens(), ...selectedTokens()])];
  const example = (length: string): string => t("Fall.Dialog.Example", { length });
  const thingOf = (values: Values): Thing => completed(readDraft(draft, values, units), rules);
  return openDialog({
    title: t("Object.Dialog.Title"),
    template: "dialogs/object",
    data: {
      ...draft,
      isGM: game.user.isGM,
      common: Object.keys(COMMON).map((value) => ({ value, label: t(`Object.Common.${value}`) })),
      sizes: rules.by === "size" ? sizeOptions(draft.size) : null,
      weight: draft.weight === null ? "" : showWeight(draft.weight, unit),
      height: draft.height === null ? "" : showLength(draft.height, unit),
      examples: { weight: example(showWeight(15, unit)), height: example(showLength(30, unit)) },
      targets: tokens.map((token) => ({
        name: shownName(subjectOf(token)),
        checked: chosen.includes(token),
      })),
    },
    confirm: { label: t("Object.Dialog.Confirm"), icon: "fa-solid fa-weight-hanging" },
    bind: (root, refresh) => bind(root, refresh, unit),
    preview(values) {
      const outcome = outcomeOf(thingOf(values), rules);
      const lines = ruleLines(outcome, unit);
      return outcome.dice.count > 0
        ? [t("Object.Dialog.Preview", { dice: scaledDice(outcome) }), ...lines]
        : lines;
    },
    read: (values) => ({
      thing: thingOf(values),
      targets: tokens.filter((_, index) => values[`target${index}`] !== undefined).map(({ uuid }) => uuid),
    }),
  });
}
