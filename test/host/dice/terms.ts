import { unimplemented } from "../strict.js";
import type { Loose, Source } from "../types.js";

/** Gives the face that a die shows. */
export type Thrower = (faces: number) => number;

const MOST_DICE = 999;
const FUNCTIONS = ["floor", "ceil", "round", "abs", "min", "max", "trunc", "pow"] as const;

/** api:RollTermData. A term is its stored fields. */
export class RollTerm {
  [field: string]: Loose;

  constructor({ evaluated = false, options = {}, ...fields }: Source = {}) {
    Object.assign(this, fields, { options, _evaluated: evaluated });
  }

  static fromData({ class: name, ...data }: Source): RollTerm {
    const revive = (terms?: Source[]): RollTerm[] | undefined => terms?.map(RollTerm.fromData);
    return new TERMS[name]({ ...data, ...(data.parts && { parts: data.parts.map(revive) }) });
  }

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.expression + (this.flavor ? `[${this.flavor}]` : "");
  }

  get dice(): RollTerm[] {
    return this.parts?.flat().flatMap((term: RollTerm) => term.dice) ?? [];
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  _evaluate(thrower: Thrower): void {
    for (const term of this.parts?.flat() ?? []) term._evaluate(thrower);
    this._evaluated = true;
  }

  toJSON(): Source {
    const { _evaluated, ...fields } = this;
    const name = Object.keys(TERMS).find((key) => TERMS[key] === this.constructor);
    return { class: name, ...fields, evaluated: _evaluated };
  }
}

export class NumericTerm extends RollTerm {
  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

/** Its `results` are `{ result, active }` (5e data/chat-message/bastion-attack-message-data). */
export class Die extends RollTerm {
  constructor(data: Source = {}) {
    super({ number: 1, faces: 6, modifiers: [], results: [], ...data });
  }

  get dice(): RollTerm[] {
    return [this];
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }: Source) => active).map(({ result }: Source) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  _evaluate(thrower: Thrower): void {
    if (this.number > MOST_DICE) throw new Error(`A term may not hold more than ${MOST_DICE} dice.`);
    while (this.results.length < this.number)
      this.results.push({ result: thrower(this.faces), active: true });
    for (const modifier of this.modifiers) {
      const [, side, count] =
        /^k([hl]?)(\d*)$/.exec(modifier) ?? unimplemented(`the dice modifier ${modifier}`);
      const best = this.results.toSorted(
        (a: Source, b: Source) => (b.result - a.result) * (side === "l" ? -1 : 1),
      );
      for (const dropped of best.slice(Number(count || 1)))
        Object.assign(dropped, { active: false, discarded: true });
    }
    this._evaluated = true;
  }
}

export class ParentheticalTerm extends RollTerm {
  get expression(): string {
    return `${this.fn ?? ""}(${this.parts.map(formulaOf).join(", ")})`;
  }

  get total(): number {
    return totalOf(this.parts[0]);
  }
}

export class FunctionTerm extends ParentheticalTerm {
  get total(): number {
    const name = FUNCTIONS.find((known) => known === this.fn) ?? unimplemented(`${this.fn}() in a formula`);
    return (Math[name] as (...values: number[]) => number)(...this.parts.map(totalOf));
  }
}

export const TERMS: Source = { Die, NumericTerm, OperatorTerm, ParentheticalTerm, FunctionTerm };

export function formulaOf(terms: RollTerm[]): string {
  return terms
    .map(({ formula }) => formula)
    .join("")
    .trim();
}

export function totalOf(terms: RollTerm[]): number {
  let [sum, product, sign, operator] = [0, 0, 1, "+"];
  let afterValue = false;
  for (const term of terms) {
    if (!(term instanceof OperatorTerm)) {
      const value = sign * term.total;
      if (operator === "*") product *= value;
      else if (operator === "%") product %= value;
      else if (operator === "/") product /= value;
      else [sum, product] = [sum + product, operator === "-" ? -value : value];
      sign = 1;
    } else if (afterValue) operator = term.operator;
    else if (term.operator === "-") sign = -sign;
    afterValue = !(term instanceof OperatorTerm);
  }
  return sum + product;
}
