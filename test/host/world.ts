import { startClient } from "./client/start.js";
import { Tab, tabOf } from "./client/tab.js";
import type { Clock } from "./clock.js";
import type { Placement } from "./content/creatures.js";
import { creatureSources, newWorld, SCENE_ID } from "./content/new-world.js";
import { overTheWire } from "./data/objects.js";
import { completeSource } from "./data/schema.js";
import { byId, type Write } from "./data/store.js";
import { DiceCup } from "./dice/cup.js";
import type { Platform } from "./platform.js";
import { idOf } from "./random.js";
import { Server, type SocketMessage } from "./server/server.js";
import { loadSystem } from "./systems/index.js";
import type { ActorSpec, StandInSystem } from "./systems/stand-in.js";
import type { Client, OpenOptions, SavedWorld, Source, UserName, WorldOptions } from "./types.js";

const DEFAULTS: WorldOptions = {
  system: "pf1",
  foundry: 13,
  lang: "en",
  units: "ft",
  gms: 1,
  seed: 1,
  profile: "usual",
};
const RELOAD_MS = 500;

export interface LogEntry {
  readonly user: UserName;
  readonly text: string;
}

function until<Rule>(rules: Set<Rule>, rule: Rule): () => void {
  rules.add(rule);
  return () => void rules.delete(rule);
}

/** One server and the tabs that are connected to it. */
export class World {
  readonly clock: Clock;
  readonly launchedAt: number;
  readonly server: Server;
  readonly dice: DiceCup;
  readonly browsers: Record<string, Source>;
  readonly errors: LogEntry[] = [];
  readonly warnings: LogEntry[] = [];
  readonly notifications: (LogEntry & { readonly type: string })[] = [];
  /** Each drawing of a chat message. */
  readonly renders: { readonly user: UserName; readonly messageId: string }[] = [];
  /** Whether the clients that start from now on run the module. */
  moduleActive: boolean;
  #tabs: Tab[] = [];

  private constructor(
    readonly platform: Platform,
    readonly options: WorldOptions,
    readonly system: StandInSystem,
    readonly asked: OpenOptions,
  ) {
    const saved = overTheWire(asked.saved);
    // A world saved without these collections has none of their documents.
    for (const scene of saved?.store.scenes ?? []) for (const list of ["tiles", "walls"]) scene[list] ??= [];
    this.clock = platform.clock;
    this.launchedAt = this.clock.now();
    this.server = new Server(saved?.store ?? newWorld(system, options, asked), this.clock, options);
    this.dice = new DiceCup(options.seed);
    this.browsers = saved?.browsers ?? {};
    this.moduleActive = asked.module ?? true;
  }

  static async open(platform: Platform, asked: OpenOptions = {}): Promise<World> {
    const given: Source = asked;
    const known = Object.entries({ ...DEFAULTS, ...asked.saved?.options });
    const options = Object.fromEntries(
      known.map(([key, value]) => [key, given[key] ?? value]),
    ) as WorldOptions;
    const world = new World(platform, options, asked.installed ?? (await loadSystem(options.system)), asked);
    const users: UserName[] = ["gm", "gm2"];
    for (const user of users.slice(0, options.gms)) await world.connect(user, { wait: false });
    if (asked.players !== 0) await world.connect("player", { wait: false });
    await world.idle();
    return world;
  }

  get clients(): Client[] {
    return this.#tabs.map(({ client }) => client);
  }

  get gm(): Client {
    return this.client("gm");
  }

  get gm2(): Client {
    return this.client("gm2");
  }

  get player(): Client {
    return this.client("player");
  }

  get writes(): Write[] {
    return this.server.writes;
  }

  get socketMessages(): SocketMessage[] {
    return this.server.messages;
  }

  /** The user's oldest open tab. */
  client(user: UserName): Client {
    const tab = this.#tabs.find(({ userId }) => userId === idOf(user));
    if (!tab) throw new Error(`${user} is not connected.`);
    return tab.client;
  }

  nameOf(userId: string): UserName {
    return userId.replace(/0+$/, "") as UserName;
  }

  /** Resolves when no write, socket message, timer, render or animation is pending. Intervals do not count. */
  idle(): Promise<void> {
    return this.clock.idle();
  }

  /** Resolves at that moment, with whatever is still pending. */
  advance(ms: number): Promise<void> {
    return new Promise((resolve) => this.clock.after(ms, resolve));
  }

  /** Opens a tab: a late arrival, or a second one for the same user. */
  async connect(user: UserName, { lang = this.options.lang, wait = true } = {}): Promise<Client> {
    const tab = new Tab(this, await this.platform.openWindow(user), idOf(user), lang);
    this.#tabs.push(tab);
    await startClient(tab);
    if (wait) await this.idle();
    return tab.client;
  }

  /** What the tab has already sent still reaches the server. */
  disconnect(client: Client): void {
    tabOf(client).close();
    this.#tabs = this.#tabs.filter((tab) => tab.client !== client);
    this.platform.closeWindow(client);
  }

  async reload(client: Client, { wait = true } = {}): Promise<Client> {
    const { userId, lang } = tabOf(client);
    this.disconnect(client);
    await this.advance(RELOAD_MS);
    return this.connect(this.nameOf(userId), { lang, wait });
  }

  /** Adds an actor and its token to the practice scene, with no pre-hook. Resolves to the token's id. */
  async createActor(spec: Partial<ActorSpec> & { name: string }, placement: Placement = {}): Promise<string> {
    const { store, newId } = this.server;
    const taken = byId(byId(store.scenes, SCENE_ID)!.tokens, idOf(spec.name));
    const ids = { actor: newId(), token: placement.token?._id ?? (taken ? newId() : idOf(spec.name)) };
    const { actor, token } = creatureSources(this.system, ids, { type: "npc", hp: 40, ...spec }, placement);
    for (const [type, parentUuid, source] of [
      ["Actor", null, actor],
      ["Token", `Scene.${SCENE_ID}`, token],
    ] as const) {
      const data = [completeSource(type, this.options.foundry, overTheWire(source), newId)];
      this.server.commit({
        action: "create",
        type,
        parentUuid,
        data,
        options: { keepId: true },
        userId: idOf("gm"),
      });
    }
    await this.idle();
    return ids.token;
  }

  /** Each of these three returns what ends the trouble. */
  refuseWrites(which: (write: Write) => boolean): () => void {
    return until(this.server.faults.refusals, which);
  }

  delayWrites(ms: number, which: (write: Write) => boolean = () => true): () => void {
    return until(this.server.faults.writeDelays, (write) => (which(write) ? ms : 0));
  }

  /** A delay of `Infinity` loses the message. */
  delayMessages(ms: number, which: (message: SocketMessage) => boolean = () => true): () => void {
    return until(this.server.faults.messageDelays, (message) => (which(message) ? ms : 0));
  }

  /** Every packet takes a seeded time of up to `ms`. */
  lag(ms: number): void {
    this.server.faults.mostLag = ms;
  }

  /** Plain JSON, for the `saved` option. */
  dump(): SavedWorld {
    const { options, browsers } = this;
    return overTheWire({ options, time: this.clock.now(), store: this.server.store, browsers });
  }

  close(): void {
    for (const client of this.clients) this.disconnect(client);
    this.clock.stop();
  }
}
