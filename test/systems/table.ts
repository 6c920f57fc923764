import { build, type Rolldown } from "vite";
import { afterEach, beforeEach, expect } from "vitest";
import type { Health, ItemUse, Points, Sheet, SystemAdapter, UseWatcher } from "../../src/systems/adapter.js";
import {
  openWorld,
  type ActorSpec,
  type Client,
  type Loose,
  type OpenOptions,
  type World,
} from "../host/index.js";
import { driver as d35e } from "../host/systems/d35e/driver.js";
import type { AttackCard, Driver } from "../host/systems/driver.js";
import { driver as pf1 } from "../host/systems/pf1/driver.js";
import type { StandInSystem } from "../host/systems/stand-in.js";
import { UNCHANGED } from "./contract/gear.js";

/** Each system, on each Foundry that it supports. */
export const SUBJECTS = [
  { system: "generic", foundry: 13, profile: "usual" },
  { system: "generic", foundry: 14, profile: "contrary" },
  { system: "pf1", foundry: 13, profile: "usual" },
  { system: "pf1", foundry: 13, profile: "contrary" },
  { system: "D35E", foundry: 13, profile: "usual" },
  { system: "D35E", foundry: 14, profile: "contrary" },
] satisfies OpenOptions[];

export const DRIVERS: Record<string, Driver> = { pf1, D35E: d35e };

async function bundle(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      minify: false,
      lib: { entry: "test/systems/entry.ts", formats: ["es"] },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

const entry = await bundle();

/** A GM's tab that runs the adapters alone. What writes resolves once the world is at rest. */
export class Table {
  world!: World;

  get gm(): Client {
    return this.world.gm;
  }

  get adapter(): SystemAdapter {
    return this.gm.adapter();
  }

  get attacks(): NonNullable<SystemAdapter["attacks"]> {
    return this.adapter.attacks!;
  }

  get system(): StandInSystem {
    return this.world.system;
  }

  get driver(): Driver {
    return this.system.driver ?? DRIVERS[this.system.id];
  }

  idle(): Promise<void> {
    return this.world.idle();
  }

  private async settled<Result>(work: Promise<Result>): Promise<Result> {
    const result = await work;
    await this.idle();
    return result;
  }

  actor(spec: Partial<ActorSpec> = {}): Promise<Loose> {
    return this.settled(
      this.gm.Actor.create(this.system.actorData({ name: "Ada", type: "character", hp: 30, ...spec })),
    );
  }

  async token(actor: Loose, data: Loose = {}): Promise<Loose> {
    const source = (await actor.getTokenDocument({ actorLink: true, ...data })).toObject();
    return (await this.settled<Loose[]>(this.gm.canvas.scene.createEmbeddedDocuments("Token", [source])))[0];
  }

  async give(actor: Loose, item: Loose): Promise<Loose> {
    return (await this.settled<Loose[]>(actor.createEmbeddedDocuments("Item", [item])))[0];
  }

  health(actor: Loose): Health {
    return this.adapter.readHealth(actor)!;
  }

  sheet(actor: Loose): Sheet {
    return this.adapter.readSheet(actor)!;
  }

  async write(actor: Loose, points: Points): Promise<void> {
    await this.settled(actor.update(this.adapter.pointsUpdate(actor, points)));
  }

  set(actor: Loose, conditions: Record<string, boolean>): Promise<void> {
    return this.settled(this.adapter.setConditions(actor, conditions));
  }

  use(item: Loose, options?: { full?: boolean }): Promise<void> {
    return this.settled(this.driver.use(item, options));
  }

  /** Records each use that it is asked about, before `allows` answers. */
  watch({ allows = () => true, adjusts = () => UNCHANGED }: Partial<UseWatcher> = {}): Record<
    "asked" | "completed",
    ItemUse[]
  > {
    const [asked, completed]: ItemUse[][] = [[], []];
    this.attacks.watch({
      allows(use) {
        asked.push(use);
        return allows(use);
      },
      adjusts,
      completed: (use) => void completed.push(use),
    });
    return { asked, completed };
  }

  /** The next results of each kind of die, by its faces. */
  dice(results: Record<number, number[]>): void {
    for (const [faces, next] of Object.entries(results)) this.world.dice.force(Number(faces), ...next);
  }

  messages(): Loose[] {
    return this.gm.game.messages.contents;
  }

  cards(): AttackCard[] {
    return this.messages().flatMap((message) => this.driver.readCard(message) ?? []);
  }

  /** Fills in the dialog, if one opens, and presses that button or else the first. */
  async answerDialog(fields: Record<string, string | boolean> = {}, action?: string): Promise<void> {
    await this.idle();
    const form = this.gm.document.querySelector(".dialog form");
    for (const [name, value] of Object.entries(fields)) {
      Object.assign(
        form!.querySelector(`[name="${name}"]`)!,
        typeof value === "string" ? { value } : { checked: value },
      );
    }
    form?.querySelector<HTMLElement>(action ? `[data-action="${action}"]` : ".form-footer button")!.click();
    await this.idle();
  }

  async closeDialog(): Promise<void> {
    await this.idle();
    this.gm.document.querySelector<HTMLElement>('.dialog [data-action="close"]')!.click();
    await this.idle();
  }

  /** Any error that a test leaves in the console fails it. */
  takeErrors(): string[] {
    return this.world.errors.splice(0).map(({ text }) => text);
  }
}

/** Opens a fresh world before each test of the enclosing `describe`. */
export function tableFor(options: OpenOptions): Table {
  const table = new Table();
  beforeEach(async () => {
    table.world = await openWorld({ players: 0, ...options, entry });
  });
  afterEach(() => {
    table.world.close();
    expect(table.takeErrors()).toEqual([]);
  });
  return table;
}
