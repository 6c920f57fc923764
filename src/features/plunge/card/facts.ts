import * as v from "valibot";
import { Amount, Damage, Dice, Drawn, Finite, Spot, storedRules, Subject } from "../../../cards/index.js";
import { MAX_HEIGHT, PLUNGE_ENDINGS } from "../../../rules/index.js";
import { FALL_UPGRADES, FallFacts } from "../../falling/index.js";
import { ObjectStepSchema } from "../../objects/index.js";

export const PLUNGE_MANNERS = ["drop", "jump"] as const;
export const MANOEUVRES = ["none", "charge", "overrun", "grapple"] as const;

const Length = v.pipe(Amount, v.maxValue(MAX_HEIGHT));
const Ending = v.picklist(PLUNGE_ENDINGS);

/** What the attacker chooses, in metres and kilograms. A null is read from the map or the sheet. */
export const Intent = v.object({
  /** An item's id. Null when the user rolls from the sheet. */
  weapon: v.nullable(v.string()),
  manner: v.picklist(PLUNGE_MANNERS),
  manoeuvre: v.picklist(MANOEUVRES),
  ending: v.nullable(Ending),
  /** Down to the target. */
  height: v.nullable(Length),
  /** From the target down, for the ending `past`. */
  further: v.nullable(Length),
  weight: v.nullable(Amount),
  reach: v.nullable(Length),
  above: v.boolean(),
  withDialog: v.boolean(),
});
export type Intent = v.InferOutput<typeof Intent>;

/** The attack on its way to the referee. The card keeps only whether it hit. */
export const Blow = v.object({
  roll: v.nullable(v.object({ total: Finite, natural: v.nullable(Finite), againstTouch: v.boolean() })),
  secret: v.boolean(),
  /** The id of the system's card for a weapon's attack, and the extra dice on it. */
  message: v.nullish(v.string(), null),
  dice: v.optional(Drawn, []),
});
export type Blow = v.InferOutput<typeof Blow>;

const Opportunity = v.object({ subject: Subject, before: v.boolean() });
export type Opportunity = v.InferOutput<typeof Opportunity>;

/** The attacker's fall as the map has it, with no target to land on. */
const FallPath = v.pick(FallFacts.entries.rows.item, [
  "height",
  "surface",
  "depth",
  "spikes",
  "spikeAttack",
  "wall",
  "besideWall",
]);
export type FallBelow = v.InferOutput<typeof FallPath> & { readonly bottom: v.InferOutput<typeof Spot> };

const Attack = v.object({
  /** Which of the card's falls it is part of. */
  row: Amount,
  rules: storedRules("plunge"),
  intent: Intent,
  target: Subject,
  targetAt: Spot,
  weaponName: v.nullable(v.string()),
  /** The fall down to the target, and the rest of it. */
  height: Amount,
  further: Amount,
  weight: Amount,
  ending: Ending,
  bonus: Finite,
  extra: Dice,
  heightNeeded: v.nullable(Amount),
  steps: v.array(ObjectStepSchema),
  landing: v.object({ ...FallPath.entries, bottom: Spot }),
  /** `landing` comes from a fall's card or from the GM, and is not read from the map again. */
  isFixed: v.boolean(),
  /** The GM has set the surface, which holds even for a landing on the target. */
  isSurfaceRuled: v.boolean(),
  /** The two sizes may share a space without a grapple. */
  fits: v.boolean(),
  /** The nearest free square beside the target, if there is one. */
  aside: v.nullable(Spot),
  /** Those whom players can see. */
  opportunities: v.array(Opportunity),
  /** `pending` has yet to reach its target, or to be rolled. */
  stage: v.picklist(["pending", "struck", "abandoned"]),
  /** Null when no roll or no AC tells. */
  hit: v.nullable(v.boolean()),
  secret: v.boolean(),
  /** The extra dice. The first `rolled` are part of the damage on the system's card, whose id is `message`. */
  dice: Drawn,
  rolled: Amount,
  message: v.nullable(v.string()),
  /** Null when the attack threatened no critical hit. */
  critical: v.nullable(v.boolean()),
  /** The d100 of the target's defences, on a system that has such, drawn when a weapon's blow is judged. */
  chances: v.nullable(v.object({ fortification: Amount, incorporeal: Amount })),
  /** An overrun that succeeds knocks the target prone. */
  floors: v.boolean(),
  /** A GM stands behind the result, so the card may change the target. */
  isUpheld: v.boolean(),
  /** What the target loses, once the GM has applied the blow. */
  dealt: v.nullable(Damage),
});
export type Attack = v.InferOutput<typeof Attack>;

export const PlungeFacts = v.object({ ...FallFacts.entries, attack: Attack });
export type PlungeFacts = v.InferOutput<typeof PlungeFacts>;

export const PLUNGE_UPGRADES = [
  (old: { rows: object[]; attack: Pick<Attack, "height" | "landing"> }) => ({
    ...FALL_UPGRADES[0]?.(old),
    attack: {
      further: Math.max(0, old.attack.landing.height - old.attack.height),
      ...{ isFixed: false, isSurfaceRuled: false, rolled: 0, message: null },
      ...{ critical: null, chances: null, floors: false, isUpheld: false, dealt: null },
      ...old.attack,
    },
  }),
  (old: { rows: object[]; attack: { landing: object } }) => ({
    ...FALL_UPGRADES[1]?.(old),
    attack: { ...old.attack, landing: { spikeAttack: null, ...old.attack.landing } },
  }),
];

/** The manoeuvre that is rolled in place of the weapon. */
export function manoeuvreOf({ manoeuvre }: Intent): "overrun" | "grapple" | null {
  return manoeuvre === "overrun" || manoeuvre === "grapple" ? manoeuvre : null;
}
