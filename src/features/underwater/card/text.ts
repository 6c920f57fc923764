/** What a state allows, in words. The numbers all come from the rules. */
import { t } from "../../../foundry/i18n.js";
import {
  underwaterAttack,
  underwaterSpell,
  type PresetFor,
  type SwimState,
  type UnderwaterAttackResult,
} from "../../../rules/index.js";

type Rules = PresetFor<"underwater">;

const WEAPONS = {
  melee: { kind: "melee" },
  piercing: { kind: "melee", piercing: true },
  grapple: { kind: "grapple" },
  meleeTouch: { kind: "meleeTouch" },
  ranged: { kind: "ranged" },
  rangedTouch: { kind: "rangedTouch" },
} as const;

function effectOf({ allowed, attack, damageMultiplier }: UnderwaterAttackResult): string {
  if (!allowed) return t("Underwater.Card.Effects.forbidden");
  const penalty = `−${-attack}`;
  if (damageMultiplier < 1) return t("Underwater.Card.Effects.halved", { attack: penalty });
  return attack < 0 ? penalty : t("Underwater.Card.Effects.normal");
}

/** One sentence for each effect, with the kinds of attack that share it. */
export function attackLines(preset: Rules, state: SwimState): string[] {
  const byEffect = new Map<string, string[]>();
  for (const [name, weapon] of Object.entries(WEAPONS)) {
    const result = underwaterAttack({ preset, state, ...weapon });
    const isMelee = weapon.kind === "melee";
    if (!isMelee && result.allowed && result.attack === 0) continue;
    // While it is allowed, a melee touch fares as any touch spell does.
    if (weapon.kind === "meleeTouch" && result.allowed) continue;
    const effect = effectOf(result);
    byEffect.set(effect, [...(byEffect.get(effect) ?? []), t(`Underwater.Card.Kinds.${name}`)]);
  }
  return [...byEffect].map(([effect, kinds]) =>
    t("Underwater.Card.Attack", { kinds: kinds.join(", "), effect }).replace(/^./, (first) =>
      first.toUpperCase(),
    ),
  );
}

/** For a system whose rolls the module cannot reach. */
export function reminders(preset: Rules): string[] {
  const lines = (key: string, spell: { breathesWater?: boolean; fire?: boolean }): string[] =>
    underwaterSpell({ preset, level: 0, ...spell }).map(({ check, dc }) =>
      t(key, { test: t(`Tests.${check}`), dc }),
    );
  return [
    t("Underwater.Card.Shots"),
    ...lines("Underwater.Card.Casting", {}),
    ...lines("Underwater.Card.Fire", { breathesWater: true, fire: true }),
  ];
}
