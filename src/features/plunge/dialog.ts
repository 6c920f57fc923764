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
import { MANOEUVRES, manoeuvreOf, PLUNGE_MANNERS, type Attack, type Intent } from "./card/facts.js";
import { hasReached, rowFor } from "./card/fall-row.js";
import { endingText, gain, opportunitiesText } from "./card/text.js";
import { saveMacro } from "./macro.js";
import type { Choices } from "./options.js";
import { attackerOf, keepsHeight, planPlunge, weaponsOf, type Encounter } from "./plan.js";

type Measures = Record<"height" | "weight" | "reach" | "further", string>;

function unlessRefused<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** A manoeuvre is made with no weapon. */
function reachText({ attacker }: Encounter, intent: Intent): string {
  const weapon = manoeuvreOf(intent) ? null : intent.weapon;
  const { reach } = weaponsOf(attacker).find(({ id }) => id === weapon) ?? attackerOf(attacker);
  return showLength(reach, scaleOf(attacker.parent).unit);
}

function measuresOf(encounter: Encounter, intent: Intent, planned: Attack | null): Measures {
  const { attacker, target } = encounter;
  const { unit, toMetres } = scaleOf(attacker.parent);
  const height =
    planned?.height ?? intent.height ?? toMetres(spotOf(attacker).elevation - spotOf(target).elevation);
  return {
    height: height > 0 ? showLength(height, unit) : "",
    weight: showWeight(intent.weight ?? attackerOf(attacker).weight, unit),
    reach: intent.reach === null ? reachText(encounter, intent) : showLength(intent.reach, unit),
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
  const row = rowFor(encounter, plan, fallRules());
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

/** Null if cancelled. `encounterNow` refuses once either token is gone. */
export function askAboutPlunge(
  encounterNow: () => Encounter,
  { intent, atOnce }: Choices,
): Promise<Choices | null> {
  const encounter = encounterNow();
  const { attacker, target } = encounter;
  const weapons = weaponsOf(attacker);
  const planned = unlessRefused(() => planPlunge(encounter, intent).attack);
  const shown = measuresOf(encounter, intent, planned);
  const read = (values: Values): Choices => readValues(encounter, intent, shown, values);
  let offerFree: (isPossible: boolean) => void = () => undefined;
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
      keepsHeight: keepsHeight(encounter),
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
      const [weapon, manoeuvre] = ["weapon", "manoeuvre"].map((name) =>
        root.querySelector<HTMLSelectElement>(`[name=${name}]`),
      );
      const followReach = (): void => {
        const typed = root.querySelector<HTMLInputElement>("[name=reach]")?.value;
        if (intent.reach !== null || typed !== shown.reach) return;
        shown.reach = reachText(
          encounter,
          read({ weapon: weapon?.value, manoeuvre: manoeuvre?.value }).intent,
        );
        setFields(root, { reach: shown.reach });
      };
      for (const field of [weapon, manoeuvre]) field?.addEventListener("input", followReach);
      const free = root.querySelector<HTMLOptionElement>("option[value=free]");
      const next = free?.nextElementSibling;
      offerFree = (isPossible) => {
        if (!free || free.selected) return;
        if (isPossible) next?.before(free);
        else free.remove();
      };
    },
    preview(values) {
      const [now, chosen] = [encounterNow(), read(values)];
      offerFree(unlessRefused(() => planPlunge(now, { ...chosen.intent, ending: "free" })) !== null);
      return previewOf(now, chosen);
    },
    read(values) {
      // No field brings a token back, so the dialog then closes, and the attack is refused.
      const now = unlessRefused(encounterNow);
      if (now) planPlunge(now, read(values).intent);
      return read(values);
    },
  });
}
