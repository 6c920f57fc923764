import { isUnseen, subjectOf } from "../../cards/index.js";
import { isSameSpot, isStillAt, spotOf, type Spot } from "../../foundry/movement.js";
import { Refusal } from "../../foundry/problems.js";
import { presetName } from "../../foundry/settings.js";
import type { SceneToken } from "../../foundry/token-input.js";
import { exceeds, tidy } from "../../measures/index.js";
import { plunge, PRESETS, type PlungeRules } from "../../rules/index.js";
import { scaleOf, showLength, withinLimit } from "../../scene/index.js";
import { adapter, creatureOf, type Creature, type Weapon } from "../../systems/index.js";
import { isAbove } from "../../terrain/index.js";
import { clockFor, isFalling, movementLeft, phaseOf, spotFor, type Row } from "../falling/index.js";
import { manoeuvreOf, type Attack, type FallBelow, type Intent } from "./card/facts.js";
import { chooseDescent, squareBeside, type Approach } from "./geometry/descents.js";
import { opportunitiesOn } from "./geometry/opportunities.js";
import { stepLength } from "./geometry/space.js";

/** Who plunges at whom. */
export interface Encounter {
  readonly attacker: SceneToken;
  readonly target: SceneToken;
  /** Who asks for it. */
  readonly user: User;
  /** The fall that it is part of, when a card tells of that already. */
  readonly fall: Row | null;
  /** The attack as it was declared, a turn ago. */
  readonly declared: Attack | null;
}

export interface PlungePlan {
  readonly attack: Attack;
  /** Where it starts to fall, and the metres that it goes sideways to get there. */
  readonly top: Spot;
  readonly step: number;
}

export function attackerOf({ actor, name }: TokenDocument): Creature {
  const creature = creatureOf(actor);
  if (!creature) throw new Refusal("Plunge.NoCreature", { name });
  return creature;
}

export function weaponsOf({ actor }: TokenDocument): Weapon[] {
  return (actor && adapter().attacks?.meleeWeapons(actor)) ?? [];
}

function weaponOf(attacker: SceneToken, intent: Intent): Weapon | null {
  const id = manoeuvreOf(intent) ? null : intent.weapon;
  const weapon = weaponsOf(attacker).find((known) => known.id === id);
  if (id !== null && !weapon) throw new Refusal("Plunge.WeaponGone");
  return weapon ?? null;
}

/** By the end of a flight spell, or by a feather fall on its card. */
export function isSlowed({ outcome, featherFall, featherFallCall }: Row): boolean {
  return outcome.floated > 0 || (featherFall && featherFallCall !== null);
}

export function requireSound({ attacker, target, fall, declared }: Encounter): void {
  if (attacker === target) throw new Refusal("Plunge.Self");
  if (attacker.parent !== target.parent) throw new Refusal("Plunge.OtherScene");
  const { name } = attacker;
  const { helpless } = attackerOf(attacker);
  const { unit } = scaleOf(attacker.parent);
  if (helpless) throw new Refusal("Plunge.Helpless", { name });
  if (!fall) {
    if (isFalling(attacker)) throw new Refusal("Fall.AlreadyFalling", { name });
    return;
  }
  const spot = spotFor(fall, unit);
  if (!["air", "landed"].includes(phaseOf(fall)) || fall.trap || fall.save || fall.crush?.isOn)
    throw new Refusal("Plunge.TooLate");
  if (!declared && isSlowed(fall)) throw new Refusal("Plunge.TooSlow", { name });
  if (!spot || !isStillAt(attacker, spot)) throw new Refusal("Fall.HasMoved", { name });
}

/** Nothing steers in mid-air. */
function stepAllowed(
  { attacker, fall, declared }: Encounter,
  { manner }: Intent,
  { ledge }: PlungeRules,
): number {
  if (declared || fall?.stage === "air") return 0;
  if (fall || manner === "drop") return ledge;
  return Math.max(ledge, clockFor(attacker) ? movementLeft(attacker) : attackerOf(attacker).landSpeed);
}

/** The fall as a card has it, which holds against the map. */
function knownFall({ fall, declared }: Encounter): FallBelow | null {
  if (declared) return declared.isFixed ? declared.landing : null;
  return fall?.path ? { ...fall, bottom: fall.path.bottom } : null;
}

/** Only the GM gives another height to a fall that has begun. */
export function keepsHeight({ fall, declared, user }: Encounter): boolean {
  return declared ? declared.isFixed : fall !== null && !user.isGM;
}

function approachOf(encounter: Encounter, intent: Intent, rules: PlungeRules): Approach {
  const { attacker, target, fall } = encounter;
  const known = knownFall(encounter);
  const from = fall?.path?.top ?? spotOf(attacker);
  const isHeightGiven = intent.height !== null;
  if (!isHeightGiven && !known && !isAbove(from.elevation, spotOf(target).elevation))
    throw new Refusal("Plunge.NotAbove");
  return {
    attacker,
    target,
    from,
    step: stepAllowed(encounter, intent, rules),
    reach: intent.reach ?? weaponOf(attacker, intent)?.reach ?? attackerOf(attacker).reach,
    known,
    isHeightGiven,
  };
}

/** Reads the whole attack from the map and the sheets. It refuses, with the cause, one that cannot be made. */
export function planPlunge(encounter: Encounter, asked: Intent): PlungePlan {
  requireSound(encounter);
  const { attacker, target, declared } = encounter;
  const intent = keepsHeight(encounter)
    ? { ...asked, height: null, further: declared ? asked.further : null }
    : asked;
  const rules = declared?.rules ?? PRESETS[presetName()].plunge;
  const { unit, toMetres } = scaleOf(attacker.parent);
  const approach = approachOf(encounter, intent, rules);
  const targetAt = spotOf(target);
  // A target that has moved since the attack was declared is met wherever it now is.
  const wanted =
    declared && (intent.ending === "free" || !isSameSpot(declared.targetAt, targetAt)) ? null : intent.ending;
  const descent = chooseDescent(approach, wanted);
  const {
    top,
    ending,
    landing: { bottom },
  } = descent;

  const below = tidy(toMetres(targetAt.elevation - bottom.elevation));
  // What stops the attacker above its target adds nothing to the blow.
  const further = Math.max(0, ending === "past" ? (intent.further ?? below) : below);
  const isKept = approach.known !== null && intent.height === null;
  const height =
    intent.height ?? tidy(Math.max(0, descent.landing.height - (isKept ? further : Math.max(0, below))));
  if (isKept && !exceeds(height, 0)) throw new Refusal("Plunge.NotAbove");
  if (ending === "past" && !exceeds(further, 0)) throw new Refusal("Plunge.NeedsFurther");

  const creature = attackerOf(attacker);
  const weight = intent.weight ?? creature.weight;
  const sizes = { attackerSize: creature.size, targetSize: creatureOf(target.actor)?.size ?? "medium" };
  const result = plunge({ preset: { plunge: rules }, height, weight, above: intent.above, ending, ...sizes });
  if (!result.canCharge && (intent.manoeuvre === "charge" || intent.manoeuvre === "overrun")) {
    throw new Refusal("Plunge.TooShortToCharge", { needed: showLength(result.chargeHeight, unit) });
  }

  const flight = { attacker, target, from: approach.from, bottom, ending };
  const attack: Attack = {
    row: declared?.row ?? 0,
    rules,
    intent,
    target: subjectOf(target),
    targetAt,
    weaponName: weaponOf(attacker, intent)?.name ?? null,
    height,
    further,
    weight,
    ending,
    bonus: result.attackBonus,
    extra: result.extra,
    heightNeeded: result.heightNeeded,
    steps: [...result.steps],
    landing: { ...descent.landing, height: withinLimit(tidy(height + further), unit) },
    isFixed: approach.known !== null,
    isSurfaceRuled: declared?.isSurfaceRuled ?? false,
    fits: result.sharesSpace,
    aside: ending === "onTarget" ? squareBeside(attacker, target, top, bottom) : null,
    opportunities: opportunitiesOn(flight, (token) => token === target || !isUnseen(token)),
    stage: "pending",
    hit: null,
    secret: false,
    dice: [],
    rolled: 0,
    message: null,
    critical: null,
    chances: null,
    floors: false,
    isUpheld: false,
    dealt: null,
  };
  return { attack, top, step: stepLength(attacker, approach.from, top) };
}
