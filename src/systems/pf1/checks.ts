import { numberAt, textAt, valueAt } from "../../foundry/data.js";
import type { RollOptions, Skill, Test, TestOptions, TestResult } from "../adapter.js";
import { heldCasterLevel, isSpellHolder } from "./spells.js";
import { isCreature, type Pf1Actor } from "./system.js";

const SKILLS: Record<Skill, string> = {
  jump: "acr",
  tumble: "acr",
  swim: "swm",
  climb: "clm",
  spellcraft: "spl",
};

interface Check {
  readonly method: Exclude<keyof Pf1Actor, keyof Actor.Implementation | "rollAttack">;
  readonly id: string;
  /** Under `system`; the modifier is their sum. */
  readonly paths: readonly string[];
}

export function checkFor(test: Test, { spell }: TestOptions = {}): Check {
  const book = textAt(spell, "system.spellbook") || "primary";
  const bookPath = `attributes.spells.spellbooks.${book}`;
  switch (test) {
    case "reflex":
      return { method: "rollSavingThrow", id: "ref", paths: ["attributes.savingThrows.ref.total"] };
    case "constitution":
      return { method: "rollAbilityTest", id: "con", paths: ["abilities.con.mod", "abilities.con.checkMod"] };
    case "concentration":
      return { method: "rollConcentration", id: book, paths: [`${bookPath}.concentration.total`] };
    case "casterLevel":
      return { method: "rollCL", id: book, paths: [`${bookPath}.cl.total`] };
    default:
      return { method: "rollSkill", id: SKILLS[test], paths: [`skills.${SKILLS[test]}.mod`] };
  }
}

/** The system's casting checks know only the spellbook, whereas a spell, a scroll or a wand has its own caster level. */
function spellOffset(actor: Actor.Implementation, test: Test, { spell }: TestOptions): number {
  if (test !== "casterLevel" && test !== "concentration") return 0;
  if (!isSpellHolder(spell)) return numberAt(spell, "system.clOffset") ?? 0;
  return heldCasterLevel(spell) - modifier(actor, "casterLevel");
}

export function modifier(actor: Actor.Implementation, test: Test, options: TestOptions = {}): number {
  const read = (path: string): number => numberAt(actor, `system.${path}`) ?? 0;
  // Negative levels are in every other total, but join an ability check only as it is rolled.
  const drain = test === "constitution" ? read("attributes.energyDrain") : 0;
  const total = checkFor(test, options).paths.reduce((sum, path) => sum + read(path), 0);
  return total - drain + spellOffset(actor, test, options) + (options.speedModifier ?? 0);
}

export function isTrained(actor: Actor.Implementation, skill: Skill): boolean {
  return (numberAt(actor, `system.skills.${SKILLS[skill]}.rank`) ?? 0) > 0;
}

export function testName(test: Test): string {
  return checkFor(test).id === "acr" ? "acrobatics" : test;
}

/** For one of the system's d20 rolls; null for anything else. */
export function resultOf(d20Roll: unknown): TestResult | null {
  const total = numberAt(d20Roll, "total");
  const taken = numberAt(d20Roll, "options.staticRoll") !== null;
  return total === null ? null : { total, natural: taken ? null : numberAt(d20Roll, "natural") };
}

export async function roll(
  actor: Actor.Implementation,
  test: Test,
  options: RollOptions,
): Promise<TestResult | null> {
  if (!isCreature(actor)) return null;
  const { method, id } = checkFor(test, options);
  const { dc, withDialog, token } = options;
  const bonus = String(spellOffset(actor, test, options) + (options.speedModifier ?? 0) || "");
  const message = await (actor as Pf1Actor)[method](id, { dc, token, bonus, skipDialog: !withDialog });
  return resultOf(valueAt(message, "rolls.0"));
}
