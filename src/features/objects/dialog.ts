import { readDC, shownName, subjectOf } from "../../cards/index.js";
import { textAt } from "../../foundry/data.js";
import { openDialog, readField, setFields, type Values } from "../../foundry/dialog.js";
import { t } from "../../foundry/i18n.js";
import { guarded, inBackground, Refusal } from "../../foundry/problems.js";
import type { SceneToken } from "../../foundry/token-input.js";
import type { LengthUnit } from "../../measures/index.js";
import { SIZES, type Size } from "../../rules/index.js";
import { readLength, showLength } from "../../scene/index.js";
import { adapter } from "../../systems/index.js";
import { MAX_NAME, type Thing } from "./card/facts.js";
import { objectRules, outcomeOf, raisedBy } from "./card/resolve.js";
import { readWeight, ruleLines, scaledDice, showWeight, sizeOptions } from "./card/text.js";
import { completed, heightOver, isInSight, riseOver, unitsFor, type Draft, type Units } from "./input.js";
import { TargetList } from "./target-list.js";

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

/** Null if cancelled. The targets are uuids. A height that the draft lacks follows them, until the user types one. */
export async function askAboutDrop(
  draft: Draft,
  proposed: readonly SceneToken[],
): Promise<{ thing: Thing; targets: string[] } | null> {
  const rules = objectRules();
  const units = unitsFor(proposed);
  const { unit } = units;
  const example = (length: string): string => t("Fall.Dialog.Example", { length });
  const lengthText = (height: number | null): string => (height === null ? "" : showLength(height, unit));
  let list: TargetList | undefined;
  let shownHeight = lengthText(draft.height ?? heightOver(proposed));
  let onTarget = (): void => undefined;
  const isFromMap = (text?: string): boolean => draft.height === null && text === shownHeight;
  const thingOf = (values: Values): Thing => {
    const typed = readDraft(draft, values, units);
    const height = (isFromMap(values.height) ? heightOver(list?.ticked() ?? []) : null) ?? typed.height;
    return completed({ ...typed, height }, rules);
  };
  const hook = Hooks.on(
    "targetToken",
    guarded("objects", () => onTarget()),
  );
  return openDialog({
    title: t("Object.Dialog.Title"),
    template: "dialogs/object",
    data: {
      ...draft,
      isGM: game.user.isGM,
      common: Object.keys(COMMON).map((value) => ({ value, label: t(`Object.Common.${value}`) })),
      sizes: rules.by === "size" ? sizeOptions(draft.size) : null,
      weight: draft.weight === null ? "" : showWeight(draft.weight, unit),
      height: shownHeight,
      examples: { weight: example(showWeight(15, unit)), height: example(showLength(30, unit)) },
    },
    confirm: { label: t("Object.Dialog.Confirm"), icon: "fa-solid fa-weight-hanging" },
    bind(root, refresh) {
      bind(root, refresh, unit);
      const targets = (list = new TargetList(root, proposed));
      onTarget = () => {
        targets.follow();
        if (isFromMap(root.querySelector<HTMLInputElement>("[name=height]")?.value)) {
          shownHeight = lengthText(heightOver(targets.ticked()));
          setFields(root, { height: shownHeight });
        }
        refresh();
      };
      root.querySelector("[data-part=targets]")?.addEventListener("input", onTarget);
    },
    preview(values) {
      const [thing, targets] = [thingOf(values), list?.ticked() ?? []];
      const outcome = outcomeOf(thing, rules);
      const lines = ruleLines(outcome, unit);
      const higher = targets.filter(isInSight).flatMap((token) => {
        const raised = raisedBy(riseOver(targets, token), thing, rules);
        return raised
          ? t("Object.Row", { name: shownName(subjectOf(token)), result: scaledDice(raised.outcome) })
          : [];
      });
      return outcome.dice.count > 0
        ? [t("Object.Dialog.Preview", { dice: scaledDice(outcome) }), ...higher, ...lines]
        : lines;
    },
    read: (values) => ({ targets: list?.confirmed().map(({ uuid }) => uuid) ?? [], thing: thingOf(values) }),
  }).finally(() => Hooks.off("targetToken", hook));
}
