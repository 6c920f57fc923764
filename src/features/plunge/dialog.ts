import { diceText, shownName, subjectOf } from "../../cards/index.js";
import { choices } from "../../foundry/choices.js";
import { openDialog, readField, setFields, type ExtraButton, type Values } from "../../foundry/dialog.js";
import { t } from "../../foundry/i18n.js";
import { spotOf } from "../../foundry/movement.js";
import { Refusal } from "../../foundry/problems.js";
import { PLUNGE_ENDINGS } from "../../rules/index.js";
import { readLength, scaleOf, showLength } from "../../scene/index.js";
import { clockFor, fallRules, outcomeOf } from "../falling/index.js";
import { readWeight, showWeight } from "../objects/index.js";
import { MANOEUVRES, PLUNGE_MANNERS, type Attack, type Intent } from "./card/facts.js";
import { hasReached, rowFor } from "./card/fall-row.js";
import { endingText, gain, opportunitiesText } from "./card/text.js";
import { saveMacro } from "./macro.js";
import type { Choices } from "./options.js";
import { attackerOf, planPlunge, weaponsOf, type Encounter } from "./plan.js";

type Measures = Record<"height" | "weight" | "reach" | "further", string>;

function tryPlan(encounter: Encounter, intent: Intent): Attack | null {
  try {
    return planPlunge(encounter, intent).attack;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function reachText({ attacker }: Encounter, weapon: string | null): string {
  const { reach } = weaponsOf(attacker).find(({ id }) => id === weapon) ?? attackerOf(attacker);
  return showLength(reach, scaleOf(attacker.parent).unit);
}

function measuresOf(encounter: Encounter, intent: Intent, planned: Attack | null): Measures {
  const { attacker, target } = encounter;
  const { unit, toMetres } = scaleOf(attacker.parent);
  const height =
    intent.height ?? planned?.height ?? toMetres(spotOf(attacker).elevation - spotOf(target).elevation);
  return {
    height: height > 0 ? showLength(height, unit) : "",
    weight: showWeight(intent.weight ?? attackerOf(attacker).weight, unit),
    reach: intent.reach === null ? reachText(encounter, intent.weapon) : showLength(intent.reach, unit),
    further: intent.further === null ? "" : showLength(intent.further, unit),
  };
}

/** A measure that is left as it was filled in goes on being read from the map or the sheet. */
function readValues({ attacker }: Encounter, given: Intent, shown: Measures, values: Values): Choices {
  const scale = scaleOf(attacker.parent);
  const length = (text: string): number => readLength(text, scale);
  const measure = (name: keyof Measures, parse: (text: string) => number): number | null =>
    values[name] === shown[name] ? given[name] : readField(values, name, parse);
  const intent: Intent = {
    weapon: weaponsOf(attacker).find(({ id }) => id === values.weapon)?.id ?? null,
    manner: PLUNGE_MANNERS.find((name) => name === values.manner) ?? given.manner,
    manoeuvre: MANOEUVRES.find((name) => name === values.manoeuvre) ?? "none",
    ending: PLUNGE_ENDINGS.find((name) => name === values.ending) ?? null,
    height: measure("height", length),
    further: measure("further", length),
    weight: measure("weight", (text) => readWeight(text, scale.unit)),
    reach: measure("reach", length),
    above: values.above !== undefined,
    withDialog: values.withDialog !== undefined,
  };
  return { intent, atOnce: values.atOnce !== undefined };
}

/** The gain beside the cost, then what follows. */
function previewOf(encounter: Encounter, { intent, atOnce }: Choices): string[] {
  const plan = planPlunge(encounter, intent);
  const { attack } = plan;
  const row = rowFor(encounter, plan, fallRules(), game.user);
  const { lethal, nonlethal } = outcomeOf(row, fallRules());
  return [
    t("Plunge.Dialog.Preview", {
      gain: gain(attack, scaleOf(encounter.attacker.parent).unit),
      cost: diceText(lethal, nonlethal),
    }),
    endingText(attack),
    opportunitiesText(attack, shownName),
    ...(atOnce || hasReached(row, attack) ? [] : [t("Plunge.Advice.nextTurn")]),
  ];
}

/** Null if cancelled. */
export function askAboutPlunge(encounter: Encounter, { intent, atOnce }: Choices): Promise<Choices | null> {
  const { attacker, target } = encounter;
  const weapons = weaponsOf(attacker);
  const planned = tryPlan(encounter, intent);
  const shown = measuresOf(encounter, intent, planned);
  const read = (values: Values): Choices => readValues(encounter, intent, shown, values);
  const save: ExtraButton<Choices> = {
    action: "macro",
    label: t("Plunge.Macro.Button"),
    icon: "fa-solid fa-floppy-disk",
    run: (values) => saveMacro(weapons.find(({ id }) => id === values.weapon)).then(() => undefined),
  };
  return openDialog<Choices>({
    title: t("Plunge.Title"),
    template: "dialogs/plunge",
    width: 480,
    data: {
      ...intent,
      ...shown,
      atOnce,
      who: t("Plunge.Dialog.Who", { name: attacker.name, target: shownName(subjectOf(target)) }),
      weightIsDefault: intent.weight === null && attackerOf(attacker).weightIsDefault,
      mayHasten: game.user.isGM && clockFor(attacker) !== null,
      weapons: weapons.map(({ id, name }) => ({ value: id, label: name, selected: id === intent.weapon })),
      manners: choices(PLUNGE_MANNERS, intent.manner, (name) => t(`Fall.Manner.${name}`)),
      manoeuvres: choices(MANOEUVRES, intent.manoeuvre, (name) => t(`Plunge.Manoeuvre.${name}`)),
      endings: choices(PLUNGE_ENDINGS, intent.ending ?? planned?.ending, (name) =>
        t(`Plunge.Ending.${name}`),
      ),
    },
    confirm: { label: t("Plunge.Dialog.Confirm"), icon: "fa-solid fa-angles-down" },
    buttons: weapons.length > 0 ? [save] : [],
    bind(root) {
      const weapon = root.querySelector<HTMLSelectElement>("[name=weapon]");
      weapon?.addEventListener("input", () => {
        if (intent.reach !== null) return;
        shown.reach = reachText(encounter, weapon.value);
        setFields(root, { reach: shown.reach });
      });
    },
    preview: (values) => previewOf(encounter, read(values)),
    read(values) {
      planPlunge(encounter, read(values).intent);
      return read(values);
    },
  });
}
