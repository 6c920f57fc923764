import type { Write } from "../host/data/store.js";
import { idOf, type Client, type Loose, type World } from "../host/index.js";
import { scene } from "../play/tokens.js";
import { NAMES, uuidOf, type Name } from "./cast.js";
import type { Actions } from "./history.js";
import { checkErrors, checkFalls, checkPages, mayControl, propertyOfOthers } from "./invariants.js";
import { Model } from "./model.js";
import { cardsOf, isGM, isInTheAir, rowsOf } from "./records.js";
import { TAKE_OVER, type Table } from "./table.js";

export type Performers<Action extends keyof Actions> = {
  [Name in Action]: (run: Run, step: Actions[Name]) => void | Promise<void>;
};

export function pickFrom<Item>(items: readonly Item[], pick: number): Item | undefined {
  return items[pick % items.length];
}

/** One history while it is played: what the steps share. */
export class Run {
  readonly world: World;
  readonly model: Model;
  /** What ends each trouble. */
  readonly troubles: (() => void)[] = [];
  /** The dialogs that are filled in, and wait for their answer. */
  readonly unanswered = new Set<{ form: HTMLElement; stepsLeft: number; answer(): void }>();
  /** By tab, what its late dialogs may cause. One that refuses its answer stays open, for a later click. */
  readonly outcomes = new Map<Client, (() => void)[]>();
  readonly #listeners = new Set<(write: Write) => void>();
  /** Since the last rest. Null stands for anything but a player's own doing. */
  readonly #actors = new Set<string | null>();
  readonly #touched = new Set<Name>();
  #property: Map<string, Map<string, string>> | null = null;
  #heights = 0;
  #lastClosed = -Infinity;
  /** How many writes were refused and tabs closed. */
  upsets = 0;

  constructor(readonly table: Table) {
    this.world = table.world;
    this.model = new Model(this.world);
    table.watcher = (write) => {
      const check = this.model.watch(write);
      return (stored) => {
        check(stored);
        // A trap that a player springs opens under everyone on it.
        if (stored.type === "RegionBehavior") this.actedIn(null);
        for (const listener of this.#listeners) listener(stored);
      };
    };
  }

  /** Those that have finished loading. */
  get tabs(): Client[] {
    return this.world.clients.filter(({ game }) => game?.ready);
  }

  onWrite(listener: (write: Write) => void): () => void {
    const stop = (): void => void this.#listeners.delete(listener);
    this.#listeners.add(listener);
    this.troubles.push(stop);
    return stop;
  }

  hasDone(what: string): boolean {
    return what in this.model.counts || `steps: ${what}` in this.model.counts;
  }

  /** In metres, and a whole number of squares. */
  newHeight(high: boolean): number {
    return (high ? 48 : 4.5) + 1.5 * this.#heights++;
  }

  tokenIn(client: Client, name: Name): Loose {
    return scene(client).tokens.get(idOf(name));
  }

  gm(pick: number): Client | undefined {
    this.actedIn(null);
    return pickFrom(
      this.tabs.filter(({ name }) => isGM(name)),
      pick,
    );
  }

  /** A tab whose user controls the creature. `isFree` says that nothing stands in the way of its falling. */
  take(pick: number, name: Name): { client: Client; token: Loose; isFree: boolean } {
    const client = pickFrom(
      this.tabs.filter((tab) => mayControl(tab, name)),
      pick,
    )!;
    const rows = cardsOf(this.world).flatMap(({ card }) => rowsOf(card.facts));
    const isAirborne = rows.some((row) => row.subject.token === uuidOf(name) && isInTheAir(row));
    const isExcused = [
      "refused writes",
      "clicks: rememberFlight",
      "clicks: rememberStoreys",
      "clicks: rememberLadder",
    ].some((what) => this.hasDone(what));
    const isBusy = this.#touched.has(name);
    if (client) this.actedIn(client);
    this.touch(name);
    return {
      client,
      token: client && this.tokenIn(client, name),
      isFree: name !== "eagle" && !isAirborne && !isExcused && !isBusy,
    };
  }

  /** A token that is moved again, or deleted, before the referee hears of its fall may rightly get no card. */
  touch(name: Name): void {
    this.#touched.add(name);
    this.model.excuse((fall) => fall.name === name);
    // A drag that is cut short falls only part of the way, and a token that is moved onto a trap falls further.
    for (const fall of this.model.expected)
      if (fall.name === name && !fall.causes.includes("object")) delete fall.height;
  }

  clicked(client: Client, action: string): void {
    this.actedIn(client);
    this.table.note(`${client.name} clicks ${action}`);
    this.model.count(`clicks: ${action}`);
    if (action === "pullUp")
      this.model.expected.push(...NAMES.map((name) => ({ name, causes: ["climb"], certain: false })));
    // A click may move a token, put it back in the air, or say that it flies.
    for (const { card } of cardsOf(this.world)) {
      for (const { subject } of rowsOf(card.facts))
        this.touch(subject.token.split(".")[3].replace(/0+$/, ""));
    }
  }

  actedIn(client: Client | null): void {
    const name = client && !isGM(client.name) ? client.name : null;
    if (this.#actors.size === 0 && name)
      this.#property = new Map([[name, propertyOfOthers(this.world, [name])]]);
    this.#actors.add(name);
  }

  close(client: Client): void {
    this.actedIn(null);
    this.model.excuse((fall) => fall.client === client);
    this.model.whereabouts.cutShort();
    this.upsets++;
    this.#lastClosed = this.world.clock.now();
    this.table.note(`A tab of ${client.name} closes`);
    this.world.disconnect(client);
  }

  isCalmSince(upsets: number): boolean {
    return this.upsets === upsets;
  }

  refused(): void {
    this.model.whereabouts.cutShort();
    this.upsets++;
    this.table.note("A write is refused");
    this.model.count("refused writes");
    this.model.excuse();
    for (const fall of this.model.expected) if (fall.causes.includes("lowered")) delete fall.height;
  }

  /** A user's own write may be refused, and Foundry tells them so. So may a call, but not by a fault. */
  start(work: Promise<unknown> | undefined): void {
    work?.catch((error) => {
      if (error?.name === "TypeError") this.model.fail("errors", `A call threw ${error.stack}`);
    });
  }

  /** Waits for a user's write, which never ends if their tab closes. */
  attempt(work: Promise<Loose> | undefined): Promise<Loose> {
    return Promise.race([work?.catch(() => undefined), this.world.idle()]);
  }

  async rest(): Promise<void> {
    const { world, model } = this;
    await world.idle();
    checkFalls(model);
    model.swims.rest();
    const faults = model.whereabouts.faults();
    // Until the lease has changed hands, no tab may be the referee.
    if (world.clock.now() - this.#lastClosed >= TAKE_OVER)
      for (const text of faults) model.fail("at rest", text);
    checkPages(world, model);
    checkErrors(world, model);
    // Work that was cut short may be finished at any later time, for anyone.
    const isQuiet = ![
      "refused writes",
      "tabs closed between two writes",
      "reload",
      "delay",
      "clicks: holdUp",
    ].some((what) => this.hasDone(what));
    for (const [player, before] of (isQuiet && this.#actors.size === 1 && this.#property) || []) {
      model.count("rests after a player acted alone");
      for (const [name, now] of propertyOfOthers(world, [player])) {
        if (now !== before.get(name)) model.fail("ownership", `${player} changed ${name}`);
      }
    }
    this.#property = null;
    this.#actors.clear();
    this.#touched.clear();
  }
}
