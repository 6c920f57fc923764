import { deepClone, deepFreeze } from "../data/objects.js";
import { onlyOptions } from "../strict.js";
import type { Loose, Source } from "../types.js";
import { splitAtBorders } from "./borders.js";
import { legsOf } from "./legs.js";
import { cutAtWall } from "./walls.js";

const METHODS = ["api", "config", "dragging", "hud", "keyboard", "paste", "undo"];
/** These skip the walls and regions on the way (#12159). Unverified for an undo. */
const PLACING = ["config", "paste", "undo"];
const MEASURED = "terrain cost userId movementId subpathId";

/** The stored position (api:TokenPosition). */
export function positionOf(token: Loose, source: Source = token._source): Source {
  const { x, y, elevation, width, height, shape, depth, level } = source;
  return { x, y, elevation, width, height, shape, ...(token._tab.options.foundry >= 14 && { depth, level }) };
}

/** Omitted fields keep their value (api:TokenProcessedMovementWaypoint). The last waypoint ends an update. */
function completePath(token: Loose, origin: Source, asked: Source[], action: string): Source[] {
  let previous = origin;
  return asked.map((given, index) => {
    const known = `${Object.keys(origin).join(" ")} action snapped explicit checkpoint intermediate ${MEASURED}`;
    onlyOptions("a waypoint", given, known);
    const position = Object.fromEntries(
      Object.entries(origin).map(([key]) => [key, given[key] ?? previous[key]]),
    );
    previous = { ...position, x: Math.round(position.x), y: Math.round(position.y) };
    // #14651
    if (![previous.x, previous.y, previous.elevation].every(Number.isFinite)) {
      throw new Error("A token's position must be finite.");
    }
    const { snapped = false, explicit = false, checkpoint = false } = given;
    const flags = {
      snapped,
      explicit,
      intermediate: false,
      checkpoint: checkpoint || index === asked.length - 1,
    };
    return { ...previous, ...flags, action: given.action ?? action, terrain: null };
  });
}

function actionOf(token: Loose, id: string): Source {
  const action = token.client.CONFIG.Token.movement.actions[id];
  if (!action) throw new Error(`Invalid movement action "${id}".`);
  return action;
}

/** The path up to the first wall (#11896), with its checkpoints at region borders. */
function routeOf(
  token: Loose,
  origin: Source,
  wanted: Source[],
  method: string,
  asked: Source,
): { path: Source[]; constrained: boolean } {
  const path: Source[] = [];
  let blocked = false;
  for (const leg of legsOf(origin, wanted)) {
    const { teleport, walls } = actionOf(token, leg.to.action);
    const skips = teleport || PLACING.includes(method);
    const free = skips || walls === null || asked.constrainOptions?.ignoreWalls;
    const left = free ? null : cutAtWall(token, leg, method);
    // The later parts of a movement already have their checkpoints.
    for (const to of left ?? [leg.to])
      path.push(...(skips || asked.chain ? [to] : splitAtBorders(token, { ...leg, to })));
    blocked = left !== null;
    if (blocked) break;
  }
  if (path.length > 0) path.push({ ...path.pop(), checkpoint: true });
  return { path, constrained: blocked || Boolean(asked.constrained) };
}

/** Unverified: on the contrary profile a path repeats its origin and has a waypoint on every square. */
function bySquare(token: Loose, origin: Source, path: Source[]): Source[] {
  const filler = { checkpoint: false, explicit: false, intermediate: true };
  const legs = path.flatMap((to, index) => {
    const from = path[index - 1] ?? origin;
    const squares = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / token.parent.grid.size;
    const steps = actionOf(token, to.action).teleport ? 1 : Math.max(Math.round(squares), 1);
    const between = Array.from({ length: steps - 1 }, (_, step) => {
      const at = (key: string): number => from[key] + ((to[key] - from[key]) * (step + 1)) / steps;
      return { ...to, ...filler, x: Math.round(at("x")), y: Math.round(at("y")), elevation: at("elevation") };
    });
    return [...between, to];
  });
  return [{ ...path[0], ...origin, ...filler }, ...legs];
}

/** api:TokenMovementSectionData */
function section(token: Loose, from: Source, path: Source[], stamp: Source): Source {
  const legs = path.map((to, index) => {
    const ends = [path[index - 1] ?? from, to];
    return token.parent.grid.measurePath(actionOf(token, to.action).measure === false ? [] : ends);
  });
  const sum = (key: string): number => legs.reduce((total, leg) => total + leg[key], 0);
  const waypoints = path.map((waypoint, index) => ({ ...waypoint, ...stamp, cost: legs[index].cost }));
  return {
    waypoints,
    distance: sum("distance"),
    cost: sum("cost"),
    spaces: sum("spaces"),
    diagonals: sum("diagonals"),
  };
}

/** Unverified: that code which passes `isPaste` gets the method `paste` (#12806); on the contrary profile it is `api`. */
function methodOf(asked: Source, options: Source, contrary: boolean): string {
  const method =
    asked.method ??
    options.method ??
    (options.isUndo ? "undo" : options.isPaste && !contrary ? "paste" : "api");
  if (!METHODS.includes(method)) throw new Error(`Invalid movement method "${method}".`);
  return method;
}

/**
 * The config sheet and a paste teleport (#12159, #12408), and an undo may not (#13724).
 * Unverified: their action, which is `displace` here and `walk` on the contrary profile.
 */
function defaultAction(token: Loose, method: string, options: Source): string {
  const displaces = PLACING.includes(method) && !token._tab.contrary;
  return displaces || options.teleport ? "displace" : token.movementAction;
}

function isRecorded(token: Loose): boolean {
  return token.client.game.combats.some(
    (combat: Loose) => combat.started && combat.getCombatantByToken(token),
  );
}

/**
 * Turns an update of a token's position into the next part of a movement, which ends at the first checkpoint
 * (api:TokenMovementOperation). False when `preMoveToken` refuses it (api:preMoveToken).
 */
export function preMove(token: Loose, changes: Source, options: Source): boolean {
  const { contrary, world, userId } = token._tab;
  const origin = positionOf(token);
  const asked = options.movement?.[token.id] ?? {};
  const moved = Object.keys(origin).filter((key) => (changes[key] ?? origin[key]) !== origin[key]);
  const given = asked.waypoints ?? [Object.fromEntries(moved.map((key) => [key, changes[key]]))];
  const method = methodOf(asked, options, token._tab.contrary);
  const wanted = completePath(token, origin, given, defaultAction(token, method, options));
  const refuse = (): boolean => {
    for (const key of Object.keys(origin)) delete changes[key];
    return Object.keys(changes).length > 1;
  };
  const stays = (waypoint: Source): boolean =>
    Object.keys(origin).every((key) => waypoint[key] === origin[key]);
  if (wanted.every(stays)) return true;
  const { path, constrained } = routeOf(token, origin, wanted, method, asked);
  // Unverified: a move that a wall stops at its start is no move, and fires no hook.
  if (path.every(stays)) return refuse();

  const id = world.server.newId();
  const cut = path.findIndex(({ checkpoint }) => checkpoint) + 1;
  const destination = positionOf(token, path[cut - 1]);
  const passed = contrary ? bySquare(token, origin, path.slice(0, cut)) : path.slice(0, cut);
  const recorded = section(token, token.movementHistory[0] ?? origin, token.movementHistory, {});
  const { chain = [], constrainOptions = {}, autoRotate = false, showRuler = false } = asked;
  const movement = {
    ...{ id, chain, origin, destination, method, constrainOptions, autoRotate, showRuler },
    passed: section(token, origin, passed, { userId, movementId: id }),
    pending: section(token, destination, path.slice(cut), { userId, movementId: null }),
    history: {
      recorded,
      unrecorded: section(token, origin, [], {}),
      distance: recorded.distance,
      cost: recorded.cost,
    },
    constrained,
    recorded: isRecorded(token) && method !== "undo",
    ...(token._tab.options.foundry >= 14 && { subpathId: chain[0] ?? id, split: false }),
  };
  const allowed =
    options.noHook ||
    token.client.Hooks.call("preMoveToken", token, deepFreeze(deepClone(movement)), options);
  if (!allowed) return refuse();

  Object.assign(changes, destination);
  if (movement.recorded) {
    const start =
      token.movementHistory.length > 0 ? [] : [{ ...movement.passed.waypoints[0], ...origin, cost: 0 }];
    changes._movementHistory = [...token.movementHistory, ...start, ...movement.passed.waypoints];
  }
  options._movement = { ...options._movement, [token.id]: movement };
  return true;
}
