import { idOf, type Client, type Source, type World } from "../host/index.js";
import { NAMES, OWNERS, SECRET_NAME, uuidOf, type Name } from "./cast.js";
import { isAloft, profileAt } from "./ground.js";
import type { Model } from "./model.js";
import {
  actorOf,
  actorsOf,
  cardsOf,
  damageBeyondRows,
  damageOf,
  hasStatus,
  isCancelled,
  isGM,
  isInTheAir,
  isOnAWall,
  rowsOf,
  sceneOf,
  tokenOf,
  wallOf,
  type StoredActor,
} from "./records.js";
import { checkSwimmers, swimOf } from "./water.js";

export function mayControl(client: Client, name: Name): boolean {
  return isGM(client.name) || OWNERS[name] === client.name;
}

/** Each receipt is for what its card says, and adds up. */
function checkReceipts(world: World, model: Model, actor: StoredActor): void {
  const cards = cardsOf(world);
  for (const { id, card } of cards) {
    const rows = rowsOf(card.facts).filter(({ subject }) => subject.actor === actor.uuid);
    const counted = rows.filter(({ subject }) => rows.length === 1 || !model.doubles.has(subject.token));
    const claimed = counted.reduce(
      (sum, row) => sum + damageOf(row, card.facts),
      damageBeyondRows(card.facts, actor.uuid),
    );
    const receipt = actor.receipts.find((known) => known.card === id);
    const { lethal = 0, nonlethal = 0 } = receipt?.damage ?? {};
    if (claimed !== lethal + nonlethal)
      model.fail(
        "receipts",
        `${actor.name}: card ${id} deals ${claimed}, and the receipt says ${lethal + nonlethal}`,
      );
    if (
      receipt?.drowning &&
      !rows.some(({ state, stage }) => state === "applied" && stage === receipt.drowning)
    )
      model.fail("receipts", `${actor.name} drowns, and card ${id} does not say so`);
  }
  for (const { card, damage, change, drowning } of actor.receipts) {
    if (!cards.some(({ id }) => id === card)) model.fail("cause", `${actor.name} has a receipt for no card`);
    const taken = (change.nonlethal ?? 0) - (change.hp ?? 0) - (change.temp ?? 0);
    // D35E stops at -100 hit points.
    const mayBeLess = world.options.system === "D35E" && actor.source.system.attributes.hp.value < 0;
    const owed = damage.lethal + damage.nonlethal;
    if (!drowning && taken !== owed && !(mayBeLess && taken < owed))
      model.fail("receipts", `${actor.name}: a receipt for ${owed} took ${taken}`);
  }
}

function checkCauses(world: World, model: Model, actor: StoredActor): void {
  const rows = cardsOf(world).flatMap(({ card }) =>
    rowsOf(card.facts).filter(({ subject }) => subject.actor === actor.uuid),
  );
  const airborne = rows.filter(isInTheAir);
  const token = tokenOf(world, actor.name);
  const fail = (text: string): void => model.fail("cause", `${actor.name} ${text}`);
  if (hasStatus(actor, "fdFalling") !== airborne.length > 0)
    fail(`is in ${airborne.length} falls, and its status disagrees`);
  if (airborne.length > 1) model.fail("one card", `${actor.name} is in two falls at once`);
  if (airborne.length > 0 && (!token || world.server.store.combats.length === 0))
    fail("hangs in the air with no token or no combat");
  const water = swimOf(world, actor.name);
  const isWet = token && token.elevation <= (profileAt(world, token).surface ?? -Infinity);
  if (water && !isWet) fail("is dry, and has a record of the water");
  const hasFailed = ["floundering", "sinking"].includes(water?.state);
  if (hasStatus(actor, "fdUnbalanced") !== hasFailed)
    fail(`is ${water?.state ?? "dry"}, and its status disagrees`);
  const hasLanded = rows.some((row) => !isCancelled(row));
  if (hasStatus(actor, "prone") && !hasLanded && !model.leftProne.has(actor.name))
    fail("is prone with no card");
}

function checkWall(world: World, model: Model, actor: StoredActor): void {
  const [token, isOn] = [tokenOf(world, actor.name), isOnAWall(world, actor.name)];
  const fail = (text: string): void => model.fail("one wall", `${actor.name} ${text}`);
  if (hasStatus(actor, "fdClimbing") !== isOn)
    fail(`is ${isOn ? "on a" : "on no"} wall, and its status disagrees`);
  if (!token || !isOn) return;
  model.count("histories that end with a climber");
  const { at, grip } = wallOf(world, actor.name)!;
  if (at.x !== token.x || at.elevation !== token.elevation) fail("is not where it holds on");
  if (grip.foot === null && !isAloft(world, token)) fail("climbs on the ground");
  if (hasStatus(actor, "fdFalling")) fail("climbs as it falls");
}

/** For a world at rest, with a referee for every card. */
export function checkWorld(world: World, model: Model): void {
  for (const actor of actorsOf(world)) {
    checkReceipts(world, model, actor);
    checkCauses(world, model, actor);
    checkWall(world, model, actor);
  }
  checkSwimmers(world, model);
}

/** For any moment of rest. */
export function checkFalls(model: Model): void {
  for (const { name, causes, height, certain, card } of model.expected) {
    if (certain && !card) model.fail("one card", `No card for ${name}: ${causes.join()}, ${height} m`);
  }
  model.count("falls that had to make a card", model.expected.filter(({ certain }) => certain).length);
  model.expected.length = 0;
}

export function checkPages(world: World, model: Model): void {
  for (const client of world.clients.filter(({ name }) => !isGM(name))) {
    const page = client.document.body.innerHTML;
    const at = Math.max(page.indexOf(SECRET_NAME), page.indexOf("lurker"));
    if (at >= 0) model.fail("hidden", `${client.name} sees: ${page.slice(Math.max(0, at - 200), at + 100)}`);
  }
}

/** All that these players do not own: the other creatures, their rows on cards, and the map but for its traps. */
export function propertyOfOthers(world: World, players: readonly string[]): Map<string, string> {
  const others = NAMES.filter((name) => !players.includes(OWNERS[name] ?? ""));
  const rows = cardsOf(world).flatMap(({ card }) => rowsOf(card.facts));
  const entries = others.map((name): [string, unknown] => {
    const own = rows.filter(({ subject }) => subject.token === uuidOf(name));
    return [name, [tokenOf(world, name), actorOf(world, name)?.source, own]];
  });
  const { regions, flags } = sceneOf(world);
  entries.push(["the map", [regions.filter(({ _id }: Source) => _id !== idOf("trap")), flags]]);
  return new Map(entries.map(([name, value]) => [name, JSON.stringify(value)]));
}

/** A write that the table refused, or one to a document that another user had just deleted. */
const EXPECTED_ERRORS = /The server refused to|does not exist!/;

export function checkErrors(world: World, model: Model): void {
  for (const { user, text } of world.errors.splice(0)) {
    if (/lacks permission/.test(text)) model.fail("ownership", `${user}: ${text}`);
    else if (!EXPECTED_ERRORS.test(text)) model.fail("errors", `${user}: ${text}`);
  }
}
