import * as v from "valibot";
import {
  Amount,
  CardRow,
  Count,
  Damage,
  Dice,
  Drawn,
  Finite,
  MAX_ROWS,
  Spot,
  storedRules,
  Subject,
  Unit,
} from "../../../cards/index.js";
import { isRecord } from "../../../foundry/data.js";
import {
  FALL_STEP_KEYS,
  MANNERS,
  SPIKE_STEP_KEYS,
  SURFACES,
  type FallStep,
  type SpikeStep,
} from "../../../rules/index.js";
import { SOFTENER_IDS } from "../../../systems/index.js";
import { DOUBTS } from "../detect/verdict.js";

/** In the order in which they are rolled: passing one of the first three makes the rest pointless. */
export const CHECKS = ["reflex", "catch", "dive", "jump", "cushion"] as const;
export type CheckId = (typeof CHECKS)[number];

export const CAUSES = ["lowered", "ledge", "trap", "button", "flight", "collapse", "climb", "leap"] as const;
export type Cause = (typeof CAUSES)[number];

export const Manner = v.picklist(MANNERS);
export const Surface = v.picklist(SURFACES);
export const Wall = v.object({ dc: Amount, slope: v.boolean() });
const Step = v.custom<FallStep>((step) => isRecord(step) && FALL_STEP_KEYS.some((key) => key === step.key));
const StepOfSpikes = v.custom<SpikeStep>(
  (step) => isRecord(step) && SPIKE_STEP_KEYS.some((key) => key === step.key),
);

/** What the rules made of the facts. It is stored, so that a later release never rewrites it. */
const Outcome = v.object({
  lethal: Dice,
  nonlethal: Dice,
  /** Zero until the dice are drawn. */
  damage: Damage,
  prone: v.boolean(),
  steps: v.array(Step),
  checks: v.array(v.object({ id: v.picklist(CHECKS), dc: Finite })),
  /** The metres at the top that it floats down. */
  floated: Amount,
  /** Null when no spike attacks it. `damage` above includes their hits. */
  spikeAttacks: v.nullable(
    v.object({
      attacks: Dice,
      attackBonus: Finite,
      damage: Dice,
      damageBonus: Count,
      steps: v.array(StepOfSpikes),
    }),
  ),
});
export type Outcome = v.InferOutput<typeof Outcome>;

const Path = v.object({
  /** Where the token was when the module took over, and where Undo puts it. */
  origin: Spot,
  top: Spot,
  bottom: Spot,
  /** The bottom was chosen by a user, and is not read from the map again. */
  fixed: v.boolean(),
});
export type Path = v.InferOutput<typeof Path>;

const Air = v.object({
  combat: v.string(),
  combatant: v.string(),
  /** The turns that it has fallen for, and the round of the next. */
  turn: Amount,
  dueRound: Amount,
  /** Metres from the top to the last place where it hung. */
  fallen: Amount,
  movementLeft: Amount,
  /** It could fly and fell anyway, so being able to fly does not end this fall. */
  couldFly: v.boolean(),
  hadFeatherFall: v.boolean(),
  /** The GM has lowered it by hand. */
  moved: v.boolean(),
});
export type Air = v.InferOutput<typeof Air>;

/** The creatures that the GM has said it lands on. Taken back, it keeps its dice. */
const Crush = v.object({
  isOn: v.boolean(),
  victims: v.array(Subject),
  rules: storedRules("plunge"),
  weight: Amount,
  extra: Dice,
  dice: Drawn,
  /** The landing on no one. */
  without: v.object({ surface: Surface, spikes: Amount, bottom: Spot }),
});

/** The dice of spikes that attack, drawn once. */
const SpikeRolls = v.object({
  attacks: Count,
  /** The d20s. Flags reach every client, so there are none where they would tell an NPC's AC. */
  naturals: v.array(Count),
  /** Null while it is for the GM to say, because the sheet gives no AC. */
  hits: v.nullable(Count),
  /** The damage dice of every attack, hit or miss. */
  dice: v.array(Count),
});
export type SpikeRolls = v.InferOutput<typeof SpikeRolls>;

/** One creature's fall. Lengths are in metres, and spots in the scene's unit. */
export const Row = v.object({
  ...CardRow.entries,
  cause: v.picklist(CAUSES),
  /** Why it was offered to the GM, and not dealt. */
  doubt: v.nullable(v.picklist(DOUBTS)),
  /** `offered` waits for the GM to say that it falls; `ended` stopped in mid-air. */
  stage: v.picklist(["offered", "air", "landed", "ended"]),
  height: Amount,
  manner: Manner,
  surface: Surface,
  depth: Amount,
  spikes: Amount,
  /** For spikes that attack. `depth` is the pit's; outside one, the whole fall counts. */
  spikeAttack: v.nullable(v.object({ bonus: Finite, depth: v.nullable(Amount) })),
  spikeRolls: v.nullable(SpikeRolls),
  wall: v.nullable(Wall),
  besideWall: v.boolean(),
  ignoredHeight: Amount,
  /** What the sheet has that softens a fall, and what that and the creature's form come to. */
  softeners: v.array(v.picklist(SOFTENER_IDS)),
  softening: v.partial(
    v.object({
      fewerDice: Count,
      leastDamage: v.boolean(),
      landsStanding: v.boolean(),
      catsFall: v.boolean(),
    }),
  ),
  slowFall: Amount,
  featherFall: v.boolean(),
  /** What came of its player's one call for feather fall. `ruled`: the GM has switched it, called or not. */
  featherFallCall: v.nullable(v.picklist(["cast", "asked", "refused", "ruled"])),
  /** Its flight spell has ended. Switched off, it keeps its die. */
  floating: v.nullable(v.object({ rounds: Count, isOn: v.boolean() })),
  incorporeal: v.boolean(),
  /** It declares nothing and rolls nothing. */
  helpless: v.boolean(),
  /** The GM has set its manner, which its player then leaves alone. */
  ruled: v.boolean(),
  /** It was moved outside its own turn, so it chose nothing. */
  forced: v.boolean(),
  immuneToNonlethal: v.boolean(),
  /** Another linked token of its actor falls with it, and that row has the damage. */
  twin: v.boolean(),
  /** The GM's word; null follows the rules. */
  prone: v.nullable(v.boolean()),
  /** `open` is what the card last did to the trap's region. */
  trap: v.nullable(v.object({ id: v.string(), reflexDC: v.nullable(Finite), edge: Spot, open: v.boolean() })),
  /** A Reflex save that no trap's lid gives: a pit has opened, or a link has a DC. A pass finds its `edge`. */
  save: v.nullable(v.object({ dc: Amount, edge: v.nullable(Spot) })),
  /** Null when there is no token to move: the scene's unit is unknown. */
  path: v.nullable(Path),
  air: v.nullable(Air),
  /** The token whose turns it falls on, when it has none of its own. */
  carrier: v.nullable(v.string()),
  crush: v.nullable(Crush),
  remembered: v.boolean(),
  dice: Drawn,
  outcome: Outcome,
});
export type Row = v.InferOutput<typeof Row>;

export const FallFacts = v.object({
  unit: Unit,
  rules: storedRules("falls"),
  rows: v.pipe(v.array(Row), v.minLength(1), v.maxLength(MAX_ROWS)),
});
export type FallFacts = v.InferOutput<typeof FallFacts>;

export const FALL_UPGRADES = [
  (old: { rows: object[] }) => ({
    ...old,
    rows: old.rows.map((row) => ({
      doubt: null,
      crush: null,
      helpless: false,
      ruled: false,
      immuneToNonlethal: false,
      twin: false,
      softeners: [],
      softening: {},
      ...row,
    })),
  }),
  (old: { rows: { outcome?: object }[] }) => ({
    ...old,
    rows: old.rows.map((row) => ({
      ...{ spikeAttack: null, spikeRolls: null, save: null },
      ...{ featherFallCall: null, floating: null, forced: false },
      ...row,
      outcome: { floated: 0, spikeAttacks: null, ...row.outcome },
    })),
  }),
];
