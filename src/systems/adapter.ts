import type { Size } from "../measures/index.js";
import type { SoftenerId } from "./softeners.js";

/** What a sheet says of a creature, in metres and kilograms. */
export interface Sheet {
  readonly hp: number;
  readonly maxHp: number;
  readonly temp: number;
  readonly nonlethal: number;
  readonly size: Size;
  /** Null when the sheet gives none that can be read. */
  readonly bodyWeight: number | null;
  readonly gearWeight: number;
  /** Null for a creature with no Constitution score. */
  readonly constitution: number | null;
  readonly landSpeed: number;
  readonly swimSpeed: number;
  readonly burrowSpeed: number;
  readonly climbSpeed: number;
  /** The spell or an item that gives it. A sheet may have it and no climb speed. */
  readonly spiderClimb: boolean;
  /** A fly speed, a flight spell, or a flying status. */
  readonly hasFlight: boolean;
  /** A flying status is all that gives it `hasFlight`. One is often left on after a spell. */
  readonly onlyFlyingStatus: boolean;
  /** Fly, overland flight or air walk is in effect. */
  readonly flightSpell: boolean;
  /** Stunned or dazed. */
  readonly stunned: boolean;
  /** Paralysed, unconscious, dead, or down by points. */
  readonly helpless: boolean;
  readonly incorporeal: boolean;
  readonly breathing: "air" | "water" | "none";
  /** Rounds of breath for each point of Constitution; null for a creature with no Hold Breath. */
  readonly holdBreath: number | null;
  /** The items and feats that soften its falls. */
  readonly softeners: readonly SoftenerId[];
  readonly featherFall: boolean;
  /** The spell is among its own, cast or not. */
  readonly knowsFeatherFall: boolean;
  /** Height ignored beside a wall; may be infinite. */
  readonly slowFall: number;
  readonly freedomOfMovement: boolean;
  readonly waterWalk: boolean;
  readonly evasion: "none" | "evasion" | "improved";
  readonly reach: number;
  readonly armorClass: { readonly normal: number; readonly touch: number } | null;
  readonly flatFootedAC: number | null;
}

/** The fields that damage changes, by a name with no dot in it. Receipts store these names. */
export type Points = Readonly<Record<string, number>>;

export interface Health {
  readonly points: Points;
  /** The range that each field may hold; an open end is infinite. */
  readonly limits: Readonly<Record<string, { readonly min: number; readonly max: number }>>;
  readonly immuneToNonlethal: boolean;
  /** It takes lethal damage as non-lethal. */
  readonly regenerates?: boolean;
}

export interface Damage {
  readonly lethal: number;
  readonly nonlethal: number;
}

export type Skill = "jump" | "tumble" | "swim" | "climb" | "spellcraft";
export type Test = Skill | "reflex" | "constitution" | "concentration" | "casterLevel";

export interface TestOptions {
  /** The spell being cast, for `concentration` and `casterLevel`. */
  readonly spell?: Item.Implementation;
  /** What its speed gives a leap, for a system whose sheet leaves that out. */
  readonly speedModifier?: number;
}

export interface RollOptions extends TestOptions {
  readonly dc: number;
  readonly withDialog: boolean;
  readonly token: TokenDocument | null;
}

export interface TestResult {
  readonly total: number;
  /** The d20; null when the roller took 10 or 20. */
  readonly natural: number | null;
}

/** The module's own conditions. */
export interface OwnCondition {
  readonly id: "fdFalling" | "fdUnbalanced" | "fdClimbing";
  /** A translation key. */
  readonly name: string;
  readonly img: string;
  readonly losesDexToAC: boolean;
  /** Whether this actor is spared that loss. It is asked again whenever the actor changes. */
  readonly keepsDex?: (actor: Actor.Implementation) => boolean;
}

export type AttackKind = "melee" | "grapple" | "thrown" | "ranged" | "firearm" | "meleeTouch" | "rangedTouch";

/** One use of an item from a sheet, seen on the acting client. */
export interface ItemUse {
  readonly actor: Actor.Implementation;
  readonly token: TokenDocument | null;
  readonly item: Item.Implementation;
  readonly targets: readonly TokenDocument[];
  readonly attack: { readonly kind: AttackKind; readonly piercing: boolean } | null;
  /** A spell, a scroll or a wand. A wand's spell is `triggered`, not cast. */
  readonly spell: { readonly level: number; readonly fire: boolean; readonly triggered?: boolean } | null;
  /** A standard or full-round action. */
  readonly takesAction: boolean;
  /** Starts the same use anew, after it was stopped. Watchers are asked again. */
  repeat(): Promise<void>;
  /** Spends the slot or charge and does nothing else: the spell is lost. */
  waste(): Promise<void>;
}

/** Labels are plain, translated text. */
export interface AttackAdjustment {
  readonly modifiers: readonly { readonly label: string; readonly value: number }[];
  /** The label under which the whole damage is halved, rounded down; null to leave it. */
  readonly halved: string | null;
  readonly notes: readonly string[];
}

/** Every call is synchronous, as the systems' hooks are. */
export interface UseWatcher {
  /** Asked once per use. False stops it with nothing shown or spent. */
  allows(use: ItemUse): boolean;
  /** Asked for each item that rolls attacks in a use that was allowed. */
  adjusts(use: ItemUse): AttackAdjustment;
  /** Told when a use has gone through. */
  completed(use: ItemUse): void;
}

export interface Weapon {
  readonly id: string;
  readonly name: string;
  readonly img: string;
  readonly reach: number;
}

export interface StrikeOptions {
  readonly token: TokenDocument;
  readonly target: TokenDocument;
  /** Counted once, even if the system's own higher-ground box is ticked. */
  readonly higherGround: { readonly label: string; readonly value: number } | null;
  readonly charge: boolean;
  /** Added to the weapon's damage, and not multiplied on a critical hit. */
  readonly extraDamage: { readonly label: string; readonly count: number; readonly faces: number } | null;
  /** Players may not learn of the attacker, or of its target. */
  readonly secret?: boolean;
  /** The label under which the penalty for being prone is given back, to one who falls prone only afterwards. */
  readonly notYetProne?: string | null;
  readonly withDialog: boolean;
}

export type Manoeuvre = "overrun" | "grapple";

export interface Contest {
  readonly succeeds: boolean;
  /** The target of an overrun is knocked prone. */
  readonly floors: boolean;
}

/** A d100 for each defence that works by chance. They are drawn once, and tell nothing of the target. */
export interface Chances {
  readonly fortification: number;
  readonly incorporeal: number;
}

/** What a hit deals, before the target's reductions. */
export interface Hit {
  /** The system's card of the attack; null for a blow with no weapon. */
  readonly card: ChatMessage | null;
  readonly critical: boolean;
  /** Points beyond the card's, of the weapon's type or else bludgeoning. They may be negative. */
  readonly extra: number;
  /** Null when none were drawn. */
  readonly chances: Chances | null;
}

/** What follows an attack roll, and the manoeuvres that take its place. */
export interface Blows {
  isAttackCard(message: ChatMessage): boolean;
  /** The results of the extra dice that a strike was given under this label. */
  extraDice(card: ChatMessage, label: string): number[];
  /** For a system that leaves a part of a hit to chance. It posts nothing. */
  drawChances?(): Promise<Chances>;
  /** Whether the card's threat is a critical hit on this target. Null when it threatens none. */
  confirms(
    card: ChatMessage,
    target: Actor.Implementation,
    armorClass: number,
    chances: Chances | null,
  ): boolean | null;
  /** What is left of a hit after the system's own reductions, the same at every call. It writes nothing. */
  damageTo(target: Actor.Implementation, hit: Hit): Damage;
  /** The attacker's roll, shown in the chat. Null when it was cancelled or stopped. */
  manoeuvre(actor: Actor.Implementation, kind: Manoeuvre, options: StrikeOptions): Promise<TestResult | null>;
  /** How that roll fares against the target. A roll of the target's posts nothing. */
  contest(
    actor: Actor.Implementation,
    target: Actor.Implementation,
    kind: Manoeuvre,
    roll: TestResult,
  ): Promise<Contest>;
}

export interface StrikeResult extends TestResult {
  readonly againstTouch: boolean;
}

/** One line of "Check my setup": something that the adapter relies on, and whether it is there. */
export interface Probe {
  readonly subject: string;
  readonly found: boolean;
}

export interface SystemAdapter {
  readonly id: string;
  /** Called while the module's script loads, since a system may fire a hook before our `init`. */
  prepare?(conditions: readonly OwnCondition[]): void;
  /** Called after `setup`, when the system's list of status effects is final. */
  setup(conditions: readonly OwnCondition[]): void;
  probes(actor: Actor.Implementation | null): Probe[];

  /** Null for an actor that is no creature: a trap, a vehicle, an object. */
  readSheet(actor: Actor.Implementation): Sheet | null;
  /** In kilograms, for one of them; null when the item has no weight. */
  itemWeight(item: Item.Implementation): number | null;

  /** Null when the actor has no points that the module may change. */
  readHealth(actor: Actor.Implementation): Health | null;
  /** Pure: the points after this damage. `health.points` may lie beyond its limits; it is not pulled back. */
  planDamage(health: Health, damage: Damage): Points;
  /** Pure: whether these points take a creature out of the fight. */
  isDown(health: Health): boolean;
  /** Pure: the conditions that the system itself switches on when it is given these points. */
  conditionsFrom(health: Health): string[];
  /** Pure: the points at a stage of drowning, and the conditions that go with it. */
  planDrowning(health: Health, stage: 1 | 2 | 3): { points: Points; conditions: string[] };
  /** The data for the one `actor.update` that stores these fields; it may be empty of them, to write flags. */
  pointsUpdate(actor: Actor.Implementation, changed: Points): Record<string, unknown>;

  /** Ids are `prone`, the module's own, and those that `conditionsFrom` and `planDrowning` give. */
  hasCondition(actor: Actor.Implementation, id: string): boolean;
  /** Safe to repeat: it never doubles an effect, and writes nothing when there is nothing to change. */
  setConditions(actor: Actor.Implementation, wanted: Readonly<Record<string, boolean>>): Promise<void>;

  /** The sheet's modifier, for a check that is rolled without the system. */
  modifier(actor: Actor.Implementation, test: Test, options?: TestOptions): number;
  isTrained(actor: Actor.Implementation, skill: Skill): boolean;
  /** The system's name for a test, as a key under `FALLS.Tests`: `acrobatics` for Jump on pf1. */
  testName(test: Test): string;
  /** The system's own roll, under the user's roll mode. Null when it was cancelled. */
  roll(actor: Actor.Implementation, test: Test, options: RollOptions): Promise<TestResult | null>;

  /** Left out when the system offers no way into its attacks. */
  readonly blows?: Blows;
  /** Null when the system offers no way into its attacks. */
  readonly attacks: {
    watch(watcher: UseWatcher): void;
    meleeWeapons(actor: Actor.Implementation): Weapon[];
    /** One attack with the system's own roll and card. Null when it was cancelled or stopped. */
    strike(
      actor: Actor.Implementation,
      weaponId: string,
      options: StrikeOptions,
    ): Promise<StrikeResult | null>;
  } | null;
}
