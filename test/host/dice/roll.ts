import { tabOf } from "../client/tab.js";
import { getProperty, overTheWire } from "../data/objects.js";
import { applyModeOption } from "../documents/chat-message.js";
import { onlyOptions, unimplemented } from "../strict.js";
import type { Client, Loose, Source } from "../types.js";
import { escapeHTML } from "../ui/html.js";
import { parseFormula } from "./parse.js";
import { formulaOf, RollTerm, totalOf } from "./terms.js";

/** api:Roll */
export class Roll {
  declare static client: Client;
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(
    formula = "",
    public data: Source = {},
    public options: Source = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.terms = new.target.parse(formula, data);
  }

  /** A subclass may rewrite the formula first (D35E module/roll.js). */
  static parse(formula: string, data: Source): RollTerm[] {
    return parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static create(formula: string, data?: Source, options?: Source): Roll {
    return new this.client.CONFIG.Dice.rolls[0](formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Source, { missing }: Source = {}): string {
    return formula.replace(/@([\w.-]+)/g, (match, path) =>
      String(getProperty(data, path) ?? missing ?? match).trim(),
    );
  }

  static validate(formula: string): boolean {
    try {
      return Number.isFinite(new this(formula).evaluateSync({ minimize: true }).total);
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Source = {}): Roll {
    const roll = Object.assign(new this("", {}, options), { terms });
    if (terms.some((term) => term._evaluated))
      Object.assign(roll, { _evaluated: true, _total: totalOf(terms) });
    return roll;
  }

  static fromData(stored: Source): Roll {
    const { class: name, options, terms, total, evaluated } = overTheWire(stored);
    const type = this.client.CONFIG.Dice.rolls.find((known: Loose) => known.name === name);
    if (!type) throw new Error(`Unable to recreate a roll of the class ${name}.`);
    const state = { terms: terms.map(RollTerm.fromData), _total: total, _evaluated: evaluated };
    return Object.assign(new type("", {}, options), state);
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get #client(): Client {
    return (this.constructor as typeof Roll).client;
  }

  get formula(): string {
    return formulaOf(this.terms);
  }

  get total(): number | undefined {
    return this._total;
  }

  get result(): string {
    return this.terms.map(({ total }) => total).join("");
  }

  get dice(): RollTerm[] {
    return this.terms.flatMap(({ dice }) => dice);
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  #evaluate(options: Source): this {
    onlyOptions("Roll#evaluate", options, "minimize maximize allowInteractive strict");
    if (this._evaluated) throw new Error("This roll has already been evaluated.");
    const { world } = tabOf(this.#client);
    const thrower = (faces: number): number => {
      if (options.minimize || options.maximize) return options.minimize ? 1 : faces;
      return world.dice.roll(faces, this.#client.CONFIG.Dice.randomUniform);
    };
    for (const term of this.terms) term._evaluate(thrower);
    return Object.assign(this, { _evaluated: true, _total: totalOf(this.terms) });
  }

  async evaluate(options: Source = {}): Promise<this> {
    return this.#evaluate(options);
  }

  roll(options?: Source): Promise<this> {
    return this.evaluate(options);
  }

  /** It throws on dice, unless `strict` is false (#9774). */
  evaluateSync(options: Source = {}): this {
    if (this.isDeterministic || options.minimize || options.maximize) return this.#evaluate(options);
    if (options.strict === false) unimplemented("Roll#evaluateSync on dice with `strict: false`");
    throw new Error("This roll holds terms that cannot be evaluated synchronously.");
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this.formula, this.data, this.options);
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    const [formula, total] = isPrivate ? ["???", "?"] : [escapeHTML(this.formula), this.total];
    return `<div class="dice-roll"><div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4></div>`;
  }

  /** Unlike `ChatMessage.create`, it follows the user's mode (foundryvtt/pf2e#677). */
  async toMessage(data: Source = {}, { create = true, ...mode }: Source = {}): Promise<Loose> {
    if (!this._evaluated) await this.evaluate();
    const message = applyModeOption(
      this.#client,
      { content: String(this.total), ...data, rolls: [this] },
      mode,
    );
    return create ? this.#client.ChatMessage.create(message) : message;
  }

  toJSON(): Source {
    const { options, formula, terms, total } = this;
    return overTheWire({
      class: this.constructor.name,
      options,
      formula,
      terms,
      total,
      evaluated: this._evaluated,
    });
  }
}
