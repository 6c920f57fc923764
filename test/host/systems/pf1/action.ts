import type { Loose } from "../../types.js";
import { changesTo } from "./prepare-actor.js";
import { fillIn } from "./traits.js";
import { word } from "./words.js";

const DEFAULTS = {
  actionType: "other",
  ability: { critMult: 2, critRange: 20 },
  activation: {},
  ammo: {},
  damage: { parts: [], critParts: [], nonCritParts: [] },
  range: {},
  uses: {},
};

const ABILITY_NAMES: Loose = { str: "Strength", dex: "Dexterity", int: "Intelligence" };

const labelled = ({ value, label }: Loose): string => `${value}[${label}]`;

/** The dice of a Medium creature stand for every size. */
const plainDice = (formula: string): string => formula.replace(/sizeRoll\((\d+), *(\d+),[^)]*\)/g, "$1d$2");

/** components/action.mjs */
export class ItemAction {
  [field: string]: Loose;

  constructor(source: Loose, item: Loose) {
    Object.assign(this, structuredClone(source));
    fillIn(this, DEFAULTS);
    Object.defineProperty(this, "item", { value: item });
    // Before version 11, the types were stored under `type.values`.
    for (const part of Object.values<Loose[]>(this.damage).flat()) {
      part.types = new Set(part.types ?? part.type?.values);
    }
    this.ammo.type = this.ammo.type === "none" ? null : this.ammo.type || item.system.ammo?.type || null;
    this.ammo.cost = this.ammo.type ? (this.ammo.cost ?? 1) : 0;
  }

  get id(): string {
    return this._id;
  }

  get hasAttack(): boolean {
    return ["mwak", "rwak", "twak", "msak", "rsak", "mcman", "rcman"].includes(this.actionType);
  }

  get hasDamage(): boolean {
    return this.damage.parts.length > 0;
  }

  get isCombatManeuver(): boolean {
    return ["mcman", "rcman"].includes(this.actionType);
  }

  get isRanged(): boolean {
    return ["rwak", "twak", "rsak", "rcman"].includes(this.actionType);
  }

  get isSelfCharged(): boolean {
    return Boolean(this.uses.self?.per);
  }

  async update(changes: Loose): Promise<void> {
    const { expandObject, mergeObject } = this.item.client.foundry.utils;
    const { actions } = this.item.toObject().system;
    mergeObject(
      actions.find(({ _id }: Loose) => _id === this.id),
      expandObject(changes),
    );
    await this.item.update({ "system.actions": actions });
  }

  /** The bonus of each attack of a full attack. */
  getAttacks(): string[] {
    const iterates = this.extraAttacks?.type === "standard";
    const extra = iterates ? Math.ceil(this.item.actor.system.attributes.bab.total / 5) - 1 : 0;
    return [
      "",
      ...Array.from(
        { length: Math.min(extra, 3) },
        (_, index) => `${-5 * (index + 1)}[${word(this.item.client, "Iterative")}]`,
      ),
    ];
  }

  abilityPart(id: string | undefined): string[] {
    const mod = this.item.actor.system.abilities[id ?? ""]?.mod;
    return mod
      ? [labelled({ value: mod, label: word(this.item.client, ABILITY_NAMES[id ?? ""] ?? id) })]
      : [];
  }

  async rollAttack(rollData: Loose, extraParts: string[]): Promise<Loose> {
    const { actor, client } = this.item;
    const parts = [...this.abilityPart(this.ability.attack), ...extraParts];
    const rollOptions = { critical: this.ability.critRange, staticRoll: null };
    const changes = [
      { label: word(client, "Size"), value: this.isCombatManeuver ? -actor.sizeBonus : actor.sizeBonus },
      { label: word(client, "BAB"), value: actor.system.attributes.bab.total },
      ...changesTo(actor, "attack", this.isRanged ? "rattack" : "mattack"),
    ];
    client.Hooks.call("pf1PreAttackRoll", this, {}, rollData, rollOptions, parts, changes);
    const terms = ["1d20", ...parts, ...changes.filter(({ value }) => value).map(labelled)];
    return new client.pf1.dice.D20RollPF(terms.filter(Boolean).join("+"), rollData, rollOptions).evaluate();
  }

  /** One roll for each part. Strength and the other bonuses join the first part after the hook. */
  async rollDamage(rollData: Loose, { critical, extraParts, conditionalParts }: Loose): Promise<Loose[]> {
    const { actor, client } = this.item;
    const parts = (critical ? ["normal", "crit"] : ["normal", "nonCrit"]).flatMap((type) =>
      [
        ...this.damage[type === "normal" ? "parts" : `${type}Parts`].map(({ formula, types }: Loose) => [
          formula,
          types,
        ]),
        ...(conditionalParts[`damage.allDamage.${type}`] ?? []),
      ].map(([base, damageType]) => ({ base, extra: [] as string[], damageType, type })),
    );
    const changes = changesTo(actor, "damage", "wdamage");
    client.Hooks.call("pf1PreDamageRoll", this, rollData, parts, changes);
    parts[0].extra.push(...changes.map(labelled), ...this.abilityPart(this.ability.damage), ...extraParts);
    const rolls = [];
    for (const { base, extra, damageType, type } of parts) {
      const formula = [plainDice(base), ...extra].join(" + ");
      rolls.push(await new client.pf1.dice.DamageRoll(formula, rollData, { damageType, type }).evaluate());
    }
    return rolls;
  }
}
