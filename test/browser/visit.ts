import type { Browser, Frame, Locator, Page } from "playwright-core";
import { DEMO_PLACES, type DemoPlace } from "../../src/features/setup/welcome/demo-terrain.js";
import type { Loose } from "../host/types.js";
import { shareOf } from "../table/client/section.js";

export type Query = Record<string, string | number>;

export const FIGHTER = "fighter000000000";
export const GOBLIN = "goblin0000000000";
export const EAGLE = "eagle00000000000";
export const SHARK = "shark00000000000";

const firstOf = (place: DemoPlace): number => DEMO_PLACES[place].columns[0];

export const COLUMNS = {
  stairs: firstOf("stairs"),
  cliff: firstOf("cliff"),
  foot: firstOf("cliff") + DEMO_PLACES.cliff.columns[1],
  trap: firstOf("trap"),
  tower: firstOf("tower"),
  lake: firstOf("lake"),
  bridge: firstOf("bridge"),
  chasm: firstOf("chasm"),
};

/** One user's frame, worked with the mouse and keyboard. Each action waits until the table is at rest. */
export class Screen {
  constructor(
    readonly visit: Visit,
    readonly frame: Frame,
  ) {}

  pawn(id: string): Locator {
    return this.frame.locator(`.pawn[data-token-id="${id}"]`);
  }

  /** The label of a place, which only a GM can press. */
  place(place: DemoPlace): Locator {
    return this.frame.locator(`button.place[data-table*=".${place.padEnd(16, "0")}."]`);
  }

  cards(kind: string): Locator {
    return this.frame.locator(`#chat [data-message-id] .falls-and-depths[data-card="${kind}"]`);
  }

  lastMessage(kind?: string): Locator {
    return this.frame.locator(`#chat li[data-message-id]${kind ? `:has([data-card="${kind}"])` : ""}`).last();
  }

  async click(target: Locator | string, button: "left" | "right" = "left"): Promise<void> {
    await (typeof target === "string" ? this.frame.locator(target) : target).click({ button });
    await this.visit.idle();
  }

  /** Clicks one of the module's buttons on a card. */
  press(card: Locator, action: string, check?: string): Promise<void> {
    const which = check ? `[data-check="${check}"]` : "";
    return this.click(card.locator(`[data-fd-action="${action}"]${which}`).first());
  }

  async pressInHud(id: string, action: string): Promise<void> {
    await this.click(this.pawn(id), "right");
    await this.press(this.frame.locator("#token-hud"), action);
  }

  runMacro(idPrefix: string): Promise<void> {
    return this.click(`#hotbar [data-table^="${idPrefix}"]`);
  }

  /** Until it is the same creature's turn again. */
  async passRound(): Promise<void> {
    const turns = await this.frame.locator(".turn-order li").count();
    for (let turn = 0; turn < turns; turn++) await this.click('[data-table="nextTurn"]');
  }

  async typeElevation(id: string, elevation: number): Promise<void> {
    await this.click(this.pawn(id), "right");
    const field = this.frame.locator('#token-hud input[name="elevation"]');
    await field.fill(String(elevation));
    await field.press("Enter");
    await this.visit.idle();
  }

  /** To a column, and to a height in squares; without one, the token keeps its own. */
  async drag(id: string, column: number, level?: number): Promise<void> {
    const { mouse } = this.visit.page;
    await this.pawn(id).hover();
    const stage = this.frame.locator(".stage");
    const columns = Number(await stage.evaluate((element) => element.style.getPropertyValue("--columns")));
    const [pawn, box] = [(await this.pawn(id).boundingBox())!, (await stage.boundingBox())!];
    const from = await this.position(id);
    const x = pawn.x + pawn.width / 2 + ((column - from.column) * box.width) / columns;
    const y = pawn.y + pawn.height / 2 - (shareOf(level ?? from.level) - shareOf(from.level)) * box.height;
    await mouse.down();
    await mouse.move(x, y, { steps: 3 });
    await mouse.up();
    await this.visit.idle();
  }

  /** Over the trap, then gently down to 3 m under water. */
  async enterLake(id: string): Promise<void> {
    await this.drag(id, COLUMNS.lake, 1);
    await this.drag(id, COLUMNS.lake, -2);
  }

  /** For the selected token. */
  async chooseMovement(action: "walk" | "climb" | "jump"): Promise<void> {
    await this.frame.locator('[data-table="movement"]').selectOption(action);
    await this.visit.idle();
  }

  /** From the bridge to the river's far bank, then a running jump. */
  async leapTheChasm(id: string): Promise<void> {
    await this.drag(id, COLUMNS.chasm - 5, 0);
    await this.chooseMovement("jump");
    await this.drag(id, COLUMNS.chasm + 2);
  }

  position(id: string): Promise<{ column: number; level: number; elevation: number }> {
    return this.frame.evaluate((tokenId) => {
      const { tokens, grid } = (window as Loose).canvas.scene;
      const { x, elevation } = tokens.get(tokenId)._source;
      return { column: x / grid.size, level: elevation / grid.distance, elevation };
    }, id);
  }

  points(id: string): Promise<{ hp: number; nonlethal: number }> {
    return this.frame.evaluate(async (tokenId) => {
      const { game, canvas } = window as Loose;
      const { hp, nonlethal } = await game.modules
        .get("falls-and-depths")
        .api.creature(canvas.tokens.get(tokenId));
      return { hp, nonlethal };
    }, id);
  }

  /** Runs text as the frame's console would. */
  async run<Result = Loose>(script: string): Promise<Result> {
    const result = await this.frame.evaluate<Result>(`(async () => {${script}})()`);
    await this.visit.idle();
    return result;
  }
}

/** One load of the practice table. */
export class Visit {
  /** Uncaught errors, console errors and missing files, from every frame. */
  readonly problems: string[] = [];

  private constructor(readonly page: Page) {
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.problems.push(error.stack ?? error.message));
    page.on("console", (line) => {
      if (line.type() === "error") this.problems.push(`${line.text()} (${line.location().url})`);
    });
  }

  static async open(
    browser: Browser,
    address: string,
    query: Query = {},
    width = 1440,
    height = 900,
  ): Promise<Visit> {
    return Visit.on(await browser.newPage({ viewport: { width, height } }), address, query);
  }

  static async on(page: Page, address: string, query: Query = {}): Promise<Visit> {
    const visit = new Visit(page);
    const search = Object.entries({ seed: 1, ...query }).map(([name, value]) => [name, String(value)]);
    await visit.page.goto(`${address}?${new URLSearchParams(search)}`);
    await visit.idle();
    return visit;
  }

  /** Makes the page fit for another visit. */
  async leave(): Promise<void> {
    this.page.removeAllListeners("pageerror").removeAllListeners("console");
    await this.page.goto("about:blank");
    await this.page.mouse.move(0, 0);
  }

  get gm(): Screen {
    return this.screen("gm");
  }

  get player(): Screen {
    return this.screen("player");
  }

  screen(name: string): Screen {
    const frame = this.page.frame(name);
    if (!frame) throw new Error(`The table has no frame named ${name}.`);
    return new Screen(this, frame);
  }

  async forceDice(faces: number, ...results: number[]): Promise<void> {
    await this.page.evaluate(`table.world.dice.force(${faces}, ${results.join()})`);
  }

  async idle(): Promise<void> {
    await this.page.evaluate("table.idle()");
  }
}
