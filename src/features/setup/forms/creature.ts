import type { Choice } from "../../../foundry/choices.js";
import { openDialog, readField, type Values } from "../../../foundry/dialog.js";
import { t } from "../../../foundry/i18n.js";
import { setTokenOptions, tokenOptions } from "../../../scene/index.js";
import {
  adapter,
  NO_OVERRIDES,
  overridesOf,
  setOverrides,
  withOverrides,
  type Overrides,
  type Sheet,
} from "../../../systems/index.js";
import { codecsFor, type Codec } from "./creature-fields.js";
import { tryScale, usualUnit } from "./scale.js";

interface Field {
  readonly name: keyof Overrides;
  readonly codec: Codec;
  /** What the field holds when the form opens. */
  readonly text: string;
  /** What a blank stands for. */
  readonly blank: string;
}

function fieldsFor(token: TokenDocument, sheet: Sheet, stored: Overrides): Field[] {
  const scale = (token.parent && tryScale(token.parent).scale) ?? { unit: usualUnit() };
  const usual = withOverrides(sheet, { ...NO_OVERRIDES, size: stored.size });
  const given = {
    ...usual,
    size: sheet.size,
    flight: sheet.hasFlight,
    weight: usual.weight - usual.gearWeight,
  };
  const isDefault = (name: string): boolean =>
    adapter().id === "generic" ||
    (name === "ignoredHeight" && usual.ignoredHeight === 0) ||
    (name === "weight" && usual.weightIsDefault);

  return (Object.entries(codecsFor(scale)) as [keyof Overrides, Codec][]).map(([name, codec]) => {
    const own = stored[name];
    const value =
      given[name] === null
        ? t(name === "holdBreath" ? "Setup.Creature.Answer.false" : "Setup.Creature.NoScore")
        : codec.show(given[name]);
    return {
      name,
      codec,
      text: own === null ? "" : codec.choices ? String(own) : codec.show(own),
      blank: t(isDefault(name) ? "Setup.Creature.ByDefault" : "Setup.Creature.FromSheet", { value }),
    };
  });
}

function view({
  name,
  codec,
  text,
  blank,
}: Field): Omit<Field, "codec"> & { choices?: Choice[]; label: string } {
  const choices = codec.choices?.map((value) => ({
    value: String(value),
    label: codec.show(value),
    selected: String(value) === text,
  }));
  return { name, text, blank, choices, label: t(`Setup.Creature.Fields.${name}`) };
}

/** Only what was edited: a measure shown rounded must not come back changed. */
function edits(fields: readonly Field[], values: Values): Partial<Overrides> {
  const edited = fields.filter(({ name, text }) => values[name] !== text);
  return Object.fromEntries(edited.map(({ name, codec }) => [name, readField(values, name, codec.parse)]));
}

/** The token's switches, and what corrects its actor's sheet if it is a creature's. */
export async function openCreatureForm(token: TokenDocument): Promise<void> {
  const { actor } = token;
  const sheet = actor && adapter().readSheet(actor);
  const fields = sheet ? fieldsFor(token, sheet, overridesOf(actor)) : [];
  const options = tokenOptions(token);

  await openDialog({
    title: t("Setup.Creature.Title", { name: token.name }),
    template: "dialogs/creature",
    data: { ...options, fields: fields.map(view), linked: token.actorLink },
    width: 480,
    confirm: { label: t("Setup.Save"), icon: "fa-solid fa-floppy-disk" },
    async read(values) {
      const overrides = edits(fields, values);
      const switches = { ignored: "ignored" in values, underwater: "underwater" in values };
      if (actor && Object.keys(overrides).length > 0) await setOverrides(actor, overrides);
      if (switches.ignored !== options.ignored || switches.underwater !== options.underwater) {
        await setTokenOptions(token, switches);
      }
    },
  });
}
