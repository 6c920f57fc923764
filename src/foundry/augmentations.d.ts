import "fvtt-types/configuration";

declare global {
  // What v14 adds. The types describe v13, which has none of it.
  interface LevelDocument {
    readonly id: string;
    readonly uuid: string;
    readonly parent: Scene;
    readonly elevation: Readonly<Record<"bottom" | "top" | "base", number | null>>;
  }

  interface Scene {
    readonly levels?: Iterable<LevelDocument>;
    getSurfaces?(filter: { type: "move" }): readonly { region: RegionDocument; elevation: number }[];
  }

  interface RegionDocument {
    readonly levels?: Iterable<string>;
    readonly hidden?: boolean;
    readonly ownership?: Readonly<Record<string, number>>;
  }

  interface WallDocument {
    readonly levels?: Iterable<string>;
  }

  // Nothing of ours reads `game` before `init`.
  interface AssumeHookRan {
    ready: never;
  }

  interface FlagConfig {
    Token: { "falls-and-depths": { water?: object } };
  }

  interface SettingConfig {
    "falls-and-depths.preset": string;
    "falls-and-depths.mode": string;
    "falls-and-depths.welcomed": boolean;
    "falls-and-depths.paused": boolean;
    "falls-and-depths.climbing": boolean;
    "falls-and-depths.leaping": boolean;
    "falls-and-depths.waterChecks": boolean;
    "falls-and-depths.waterAutoRoll": boolean;
    "falls-and-depths.waterAttacks": boolean;
    "falls-and-depths.waterSpells": boolean;
    "falls-and-depths.waterBreath": boolean;
    "falls-and-depths.peersTold": string;
    "falls-and-depths.hpPath": string;
    "falls-and-depths.maxHpPath": string;
    "falls-and-depths.tempPath": string;
    "falls-and-depths.nonlethalPath": string;
  }
}

// The hooks that the types lack. Those of Pathfinder are declared in systems/pf1/system.ts, with their arguments.
declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      preMoveToken: (
        token: TokenDocument,
        movement: TokenDocument.MovementOperation,
        operation: object,
      ) => unknown;
      moveToken: (
        token: TokenDocument,
        movement: TokenDocument.MovementOperation,
        operation: object,
        user: User,
      ) => unknown;
      stopToken: (token: TokenDocument) => unknown;
      createLevel: (level: LevelDocument, options: object, userId: string) => unknown;
      updateLevel: (level: LevelDocument, changes: object, options: object, userId: string) => unknown;
      deleteLevel: (level: LevelDocument, options: object, userId: string) => unknown;
      getItemSheetHeaderButtons: (
        sheet: { readonly item: Item.Implementation },
        buttons: object[],
      ) => unknown;
      "fallsAndDepths.preFall": (detail: object) => unknown;
      "fallsAndDepths.fall": (detail: object) => unknown;
      "fallsAndDepths.objectImpact": (detail: object) => unknown;
      "fallsAndDepths.plunge": (detail: object) => unknown;
      "fallsAndDepths.waterState": (detail: object) => unknown;
    }
  }
}
