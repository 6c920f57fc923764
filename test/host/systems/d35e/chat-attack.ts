import type { Loose, Source } from "../../types.js";
import { tooltip } from "./chat.js";
import { copy, DAMAGE_TYPES, SIZE_BONUS, sum } from "./config.js";

export interface Part {
  name: string;
  value: number;
}

/** item/extensions/rolls.js, `rollAttack`. A bonus that is text is rolled as a formula. */
function attackParts(item: Loose, data: Source): Part[] {
  const bonuses = (data.featAttackBonusList ?? []).map(({ sourceName, value }: Source) => ({
    name: sourceName,
    value: typeof value === "string" ? new item.client.Roll(value).evaluateSync().total : value,
  }));
  const size = SIZE_BONUS[data.traits.actualSize as keyof typeof SIZE_BONUS];
  const ability = data.abilities[data.item.ability.attack];
  return [
    ...(ability ? [{ name: "Ability Modifier", value: ability.mod }] : []),
    ...(size ? [{ name: "Size Bonus", value: size }] : []),
    ...bonuses,
    { name: "BAB", value: data.attributes.bab.total },
  ];
}

/** `#_mapDamageTypes`: the id names the type, or else the label finds the id. */
function typed([base, label, id]: string[]): Source {
  const known = id || Object.keys(DAMAGE_TYPES).find((key) => DAMAGE_TYPES[key].includes(label));
  return { base, damageType: id ? DAMAGE_TYPES[id][0] : label, damageTypeUid: known ?? id };
}

/** `rollDamage`: a critical multiplies the first part and the ability, no other. Dice keep their Medium size. */
async function rollDamage(item: Loose, data: Source, options: Source): Promise<Source[]> {
  const { Hooks, Roll, game } = item.client;
  Hooks.call("D35E.ItemRolls.preRollDamage", item, { ...options }, game.user.id);
  const { ability, damage } = data.item;
  const times = options.critical ? Number(ability.critMult) : 1;
  const parts: Source[] = damage.parts.map(typed);
  const { damageTypeUid } = parts[0];
  parts[0].base = parts[0].base
    .replace(/sizeRoll\((\d+), (\d+),.*?\)/, "$1d$2")
    .replace("(min(10, @cl))", Math.min(10, data.cl))
    .replace(/^\d+(?=d)/, (count: string) => Number(count) * times);

  const mod = data.abilities[ability.damage]?.mod ?? 0;
  const bonus = mod < 0 ? mod : Math.floor(mod * Math.abs(ability.damageMult)) * times;
  if (bonus !== 0) parts.push({ base: String(bonus), damageType: "Ability", damageTypeUid });
  for (const row of options.extraParts) {
    parts.push(row[2] === "base" ? { base: row[0], damageType: row[1], damageTypeUid } : typed(row));
  }

  const rolls: Source[] = [];
  for (const part of parts) rolls.push({ ...part, roll: await new Roll(part.base).evaluate() });
  Hooks.call("D35E.ItemRolls.postRollDamage", item, rolls, game.user.id);
  return rolls;
}

/** item/chat/chatAttack.js: one attack of a use, with its own copy of the roll data. */
export class ChatAttack {
  readonly item: Loose;
  readonly rollData: Source;
  readonly rolls: Loose[] = [];
  attack: Source = { total: -1337 };
  critConfirm: Source = { total: 0 };
  damage: Source = { total: 0 };
  critDamage: Source = { total: 0 };
  cards: Source[] = [];
  hasAttack = false;
  hasCritConfirm = false;
  hasDamage = false;
  natural20 = false;
  fumble = false;
  normalDamage = "";

  constructor(item: Loose, rollData: Source) {
    this.item = item;
    this.rollData = copy(rollData);
  }

  async addAttack(extraParts: Part[], critical = false): Promise<void> {
    const parts = [...attackParts(this.item, this.rollData), ...extraParts];
    const roll = await new this.item.client.Roll(
      ["1d20", ...parts.map(({ value }) => value)].join("+"),
    ).evaluate();
    const natural = roll.terms[0].total;
    this.rolls.push(roll);
    this.hasAttack = true;
    const result = {
      total: roll.total,
      tooltip: tooltip([{ name: "Attack Roll", value: natural }, ...parts]),
    };
    if (critical) {
      Object.assign(this, { critConfirm: result, natural20Crit: natural === 20, fumbleCrit: natural === 1 });
      return;
    }
    Object.assign(this, { attack: result, natural20: natural === 20, fumble: natural === 1 });
    this.hasCritConfirm = natural >= Number(this.rollData.item.ability.critRange);
    if (this.hasCritConfirm) await this.addAttack(extraParts, true);
  }

  async addDamage(extraParts: string[][], critical: boolean): Promise<void> {
    const { Hooks, game } = this.item.client;
    const values = {
      extraParts,
      primaryAttack: true,
      critical,
      multiattack: 0,
      modifiers: { multiplier: 1 },
    };
    Hooks.call("D35E.ChatAttack.preAddDamage", this, values, game.user.id);
    this.hasDamage = true;
    const rolls = await rollDamage(this.item, this.rollData, values);
    this.rolls.push(...rolls.map(({ roll }) => roll));

    const rows = rolls.map(({ roll, damageType, source }) => ({
      name: `${damageType || "Unknown"}${source ? ` (${source})` : ""}`,
      value: roll.total,
    }));
    this[critical ? "critDamage" : "damage"] = {
      total: sum(rows.map(({ value }) => value)),
      tooltip: tooltip(rows),
    };
    const data = JSON.stringify(rolls);
    const enh = this.item.system.magic ? 1 : (this.rollData.item.enh ?? 0);
    // The critical's button takes the place of the normal one.
    this.cards = [critical ? { data, enh, normalDamage: this.normalDamage } : { data, enh }];
    if (!critical) this.normalDamage = data;
  }

  /** chat.js, `cleanChatTemplateData`. */
  toJSON(): Source {
    return { ...this, item: undefined, rollData: undefined, rolls: undefined };
  }
}
