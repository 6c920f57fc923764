import { toMetres } from "../../measures/index.js";

// The parts of Pathfinder 1e 11.11 that the adapter calls. Plain data is read by path instead.

export interface Pf1Action {
  readonly id: string;
  readonly actionType: string;
  readonly hasAttack: boolean;
  readonly hasDamage: boolean;
  readonly touch?: boolean;
  readonly isSelfCharged: boolean;
  update(data: Record<string, unknown>): Promise<unknown>;
}

export type Pf1Item = Item.Implementation & {
  use(options: Record<string, unknown>): Promise<unknown>;
  addCharges(count: number): Promise<unknown>;
};

export interface DamageRoll {
  readonly total: number;
  readonly options: { readonly damageType: readonly string[]; readonly type: string };
}

export interface ChatAttack {
  readonly damage: { total: number; readonly rolls: DamageRoll[] };
  readonly critDamage: ChatAttack["damage"];
  nonlethal: boolean;
}

/** One use of an item, from its dialog to its card. */
export interface ActionUse {
  readonly actor: Actor.Implementation | null;
  readonly item: Pf1Item;
  readonly action: Pf1Action;
  readonly token?: TokenDocument;
  readonly shared: {
    readonly useOptions: object;
    readonly rollData: { cl?: number; sl?: number; chargeCost?: number; fullAttack?: number };
    readonly formData?: Record<string, unknown>;
    readonly skipDialog: boolean;
    readonly chatMessage: boolean;
    readonly dice: string;
    readonly cost: number | null;
    readonly highGround?: boolean;
    readonly conditionalPartsCommon: Record<string, unknown[] | undefined>;
    readonly chatAttacks: readonly ChatAttack[];
    readonly templateData: { readonly footnotes: { text: string }[] };
    rollMode: string;
    attacks: unknown[];
    targets: { readonly document: TokenDocument }[];
  };
  createAttackDialog: () => Promise<unknown>;
}

export interface ConditionRegistry {
  has(id: string): boolean;
  get(id: string): { toStatusEffect(): CONFIG.StatusEffect };
  register(namespace: string, id: string, data: Record<string, unknown>): void;
}

type Roller = (id: string, options: Record<string, unknown>) => Promise<unknown>;

export type Pf1Actor = Actor.Implementation &
  Record<"rollSkill" | "rollSavingThrow" | "rollAbilityTest" | "rollConcentration" | "rollCL", Roller> & {
    rollAttack(options: Record<string, unknown>): Promise<unknown>;
  };

/** The points of one damage type, as the damage dialog takes them. */
export interface DamagePart {
  readonly types: Iterable<unknown>;
  value: number;
}

interface Pf1 {
  readonly applications: {
    readonly ApplyDamage: new (options: object) => {
      readonly targets: { get(uuid: string | null): unknown };
    };
  };
  readonly models: { readonly action: { readonly DamagePartModel: new (data: object) => DamagePart } };
  readonly registry: { readonly conditions: ConditionRegistry };
  readonly utils: { getWeightSystem(): string };
  readonly dice: {
    readonly DamageRoll: new (
      formula: string,
      data: object,
      options: object,
    ) => { evaluateSync(): DamageRoll };
  };
}

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- The types keep their hooks in one.
  namespace Hooks {
    interface HookConfig {
      pf1RegisterConditions: (registry: ConditionRegistry) => unknown;
      pf1CreateActionUse: (use: ActionUse) => unknown;
      pf1PreAttackRoll: (
        action: Pf1Action,
        config: object,
        rollData: object,
        options: object,
        parts: string[],
      ) => unknown;
      pf1PreActionUse: (use: ActionUse) => unknown;
      pf1PostActionUse: (use: ActionUse) => unknown;
    }
  }
}

export function pf1(): Pf1 {
  return (globalThis as unknown as { pf1: Pf1 }).pf1;
}

export function healthConfig(): { getActorConfig(actor: Actor.Implementation): unknown } {
  return (game.settings as unknown as { get(scope: string, key: string): never }).get("pf1", "healthConfig");
}

/** Vehicles, traps and haunts have other data. */
export function isCreature(actor: Actor.Implementation): boolean {
  return ["character", "npc"].includes(actor.type);
}

/** Speeds and ranges are in feet, even in a metric world. */
export function fromFeet(feet: number | null): number {
  return toMetres(feet ?? 0, "ft");
}
