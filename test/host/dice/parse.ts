import {
  Die,
  FunctionTerm,
  NumericTerm,
  OperatorTerm,
  ParentheticalTerm,
  totalOf,
  type RollTerm,
} from "./terms.js";

/** Dice, numbers, operators, brackets, functions and `[flavour]` (api:Roll; 5e dice/basic-roll; D35E config.js). */
export function parseFormula(formula: string): RollTerm[] {
  let rest = formula.trim();

  function take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  }

  function refuse(): never {
    throw new Error(`The formula "${formula}" cannot be read at "${rest}".`);
  }

  function dice(number: number): RollTerm | null {
    const match = take(/^d(\d+)((?:[a-z]+[<>=]*\d*)*)/i);
    return (
      match &&
      new Die({ number, faces: Number(match[1]), modifiers: match[2].match(/[a-z]+[<>=]*\d*/gi) ?? [] })
    );
  }

  function value(): RollTerm {
    const number = take(/^\d+(\.\d+)?/);
    if (number) return dice(Number(number[0])) ?? new NumericTerm({ number: Number(number[0]) });
    const opening = take(/^([a-z]*)\(/i);
    if (!opening) return dice(1) ?? refuse();
    const parts = [sequence()];
    while (opening[1] && take(/^,/)) parts.push(sequence());
    if (!take(/^\)/)) refuse();
    if (opening[1]) return new FunctionTerm({ fn: opening[1], parts });
    const group = new ParentheticalTerm({ parts });
    return (group.isDeterministic && /^d\d/.test(rest) && dice(totalOf(parts[0]))) || group;
  }

  function sequence(): RollTerm[] {
    const terms: RollTerm[] = [];
    for (;;) {
      for (let sign; (sign = take(/^[+-]/));) terms.push(new OperatorTerm({ operator: sign[0] }));
      const term = value();
      const flavor = take(/^\[([^[\]]+)\]/);
      if (flavor) term.options.flavor = flavor[1];
      terms.push(term);
      const operator = take(/^[-+*/%]/);
      if (!operator) return terms;
      terms.push(new OperatorTerm({ operator: operator[0] }));
    }
  }

  const terms = rest === "" ? [] : sequence();
  return rest === "" ? terms : refuse();
}
