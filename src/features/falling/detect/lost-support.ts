import { keeps, MAX_DC, rollDice, sum } from "../../../cards/index.js";
import { onActorChange } from "../../../foundry/actor-changes.js";
import { valueAt } from "../../../foundry/data.js";
import { tokenAt } from "../../../foundry/documents.js";
import { moveToken, spotOf } from "../../../foundry/movement.js";
import { guarded, inBackground } from "../../../foundry/problems.js";
import { presetName } from "../../../foundry/settings.js";
import { batched } from "../../../foundry/time.js";
import { isInScene, type SceneToken } from "../../../foundry/token-input.js";
import { atLeast } from "../../../measures/index.js";
import { isReferee } from "../../../referee/index.js";
import { floatingDice } from "../../../rules/index.js";
import {
  footprintOf,
  knownScale,
  onTerrainChange,
  positionOf,
  terrainOf,
  vesselUnder,
  type TerrainChange,
} from "../../../scene/index.js";
import { creatureOf } from "../../../systems/index.js";
import { isAbove, type Terrain } from "../../../terrain/index.js";
import type { Row } from "../card/facts.js";
import { phaseOf } from "../card/phase.js";
import { mayFall } from "../hooks.js";
import { isFalling, latestFall, latestFallCard } from "../midair/tracker.js";
import { isInPit, isInWater, standsOnFloor, topOfGround } from "../path/floors.js";
import { measureFall } from "../path/measure.js";
import { requestFalls } from "../request.js";
import { fallRules, type Start } from "../start.js";
import { flies, isThing, ridersOf, staysInTheAir } from "./riders.js";
import { isWatched } from "./switches.js";

/** A sheet often changes in several writes, such as a buff swapped for another. */
const SETTLED = 150;

/** D&D 3.5 takes a spell's fly speed off the sheet in a later write than the one that ends its buff. */
const SHEET_FOLLOWS_WITHIN = 5000;

interface Flight {
  readonly flies: boolean;
  readonly hasSpell: boolean;
  /** When its flight spell ended, if that was a moment ago. */
  readonly spellEnded: number | null;
}

interface Fall {
  readonly token: SceneToken;
  readonly start: Start;
}

/** The tokens above their floor, by uuid, as each was last seen. GMs' tabs keep it. */
const aloft = new Map<string, Flight>();

function flightOf(token: SceneToken, before?: Flight): Flight {
  const hasSpell = creatureOf(token.actor)?.flightSpell ?? false;
  const ended = before?.hasSpell ? Date.now() : (before?.spellEnded ?? -Infinity);
  const spellEnded = !hasSpell && Date.now() - ended < SHEET_FOLLOWS_WITHIN ? ended : null;
  return { flies: flies(token), hasSpell, spellEnded };
}

/** In metres; 0 where it cannot be read. */
function dropUnder(token: SceneToken): number {
  const { elevation } = spotOf(token);
  const landing = terrainOf(token.parent).landingUnder(footprintOf(token), elevation);
  const gap = elevation - (landing?.elevation ?? elevation);
  return gap > 0 ? (knownScale(token.parent)?.toMetres(gap) ?? 0) : 0;
}

function track(token: TokenDocument): void {
  if (!game.user.isGM) return;
  if (!isInScene(token) || dropUnder(token) === 0) aloft.delete(token.uuid);
  else if (!aloft.has(token.uuid)) aloft.set(token.uuid, flightOf(token));
}

/** One card for each scene, and another, which is public, for those that have a save. */
function offer(falls: readonly Fall[]): void {
  const allowed = falls.filter(({ token, start }) => mayFall(token, start));
  const cardOf = ({ token, start }: Fall): string => `${token.parent.uuid}.${String(start.dc === undefined)}`;
  for (const card of new Set(allowed.map(cardOf)))
    inBackground(requestFalls(allowed.filter((fall) => cardOf(fall) === card).map(({ start }) => start)));
}

function mustFall(token: SceneToken): boolean {
  return isWatched(token) && !isFalling(token) && !staysInTheAir(token);
}

/** A flying status or the fly action is often left on after a spell, so then neither counts. */
function lossOf(token: SceneToken, before: Flight, now: Flight): "spell" | "other" | null {
  if (!before.flies) return null;
  const creature = creatureOf(token.actor);
  const hasOtherMeans = creature?.incorporeal === true || (creature?.hasFlight && !creature.onlyFlyingStatus);
  if (now.spellEnded !== null && !hasOtherMeans) return "spell";
  return now.flies ? null : "other";
}

async function rollFloating(): Promise<number> {
  return sum(await rollDice(floatingDice({ preset: presetName() })));
}

/** A rider comes down with its mount, at the same pace. */
async function offerLostFlight(grounded: ReadonlyMap<SceneToken, "spell" | "other">): Promise<void> {
  const keepsFlying = (token: SceneToken): boolean => !grounded.has(token) && flies(token);
  const isHeldUp = (token: SceneToken): boolean =>
    keepsFlying(token) ||
    (token.parent.tokens.contents as SceneToken[]).some(
      (mount) => keepsFlying(mount) && ridersOf(mount).includes(token),
    );
  const falls = new Map<SceneToken, Start>();
  for (const [mount, loss] of grounded) {
    const falling = [mount, ...ridersOf(mount)].filter(
      (token) =>
        atLeast(dropUnder(token), fallRules().step) &&
        isWatched(token) &&
        !isFalling(token) &&
        !isHeldUp(token),
    );
    const floating = loss === "spell" && falling.length > 0 && { floatingRounds: await rollFloating() };
    for (const token of falling) {
      if (token === mount && falls.has(token)) continue;
      falls.set(token, {
        token: token.uuid,
        cause: "flight",
        manner: "fall",
        carrier: mount.uuid,
        ...floating,
      });
    }
  }
  offer([...falls].map(([token, start]) => ({ token, start })));
}

function checkFlight(actorIds: readonly (string | null)[]): void {
  const grounded = new Map<SceneToken, "spell" | "other">();
  for (const [uuid, before] of aloft) {
    const token = tokenAt(uuid);
    if (!isInScene(token)) aloft.delete(uuid);
    else if (actorIds.includes(token.actorId)) {
      const now = flightOf(token, before);
      const loss = lossOf(token, before, now);
      aloft.set(uuid, loss ? { ...now, spellEnded: null } : now);
      if (loss) grounded.set(token, loss);
    }
  }
  if (isReferee() && grounded.size > 0) inBackground(offerLostFlight(grounded));
}

/** The Reflex DC of a pit that has just opened under a creature. One that a bridge or water covered was open already. */
function saveOf(token: SceneToken, before: Terrain): { dc: number } | null {
  const [terrain, footprint, { elevation }] = [terrainOf(token.parent), footprintOf(token), spotOf(token)];
  const pit = terrain.floorUnder(footprint, elevation)?.ground;
  if (!token.actor || pit?.kind !== "solid" || pit.reflexDC === null) return null;
  const wasOpen = isAbove(elevation, before.floorUnder(footprint, pit.elevation)?.elevation ?? elevation);
  const isInside = isAbove(terrain.rimOf(pit, footprint), elevation);
  return wasOpen || isInside ? null : { dc: Math.min(pit.reflexDC, MAX_DC) };
}

function checkFloors({ scene, before }: TerrainChange): void {
  const tokens = scene.tokens.contents as SceneToken[];
  tokens.forEach(track);
  if (!isReferee()) return;
  const wasHeld = (token: SceneToken): boolean =>
    standsOnFloor(token, spotOf(token), before) || isInWater(token, spotOf(token), before);
  const isCarried = (token: SceneToken): boolean =>
    isThing(token) ||
    vesselUnder(token, positionOf(token), spotOf(token).elevation - scene.grid.distance) !== null ||
    // The ground that has closed over it takes it up.
    topOfGround(token, spotOf(token), isInPit(token, spotOf(token), before)) !== null;
  const unsupported = tokens.filter(
    (token) => aloft.has(token.uuid) && wasHeld(token) && mustFall(token) && !isCarried(token),
  );
  const falling = unsupported.filter((token) => atLeast(dropUnder(token), fallRules().step));
  for (const token of unsupported)
    if (!falling.includes(token)) inBackground(moveToken(token, measureFall(token).bottom));
  offer(
    falling.map((token) => ({
      token,
      start: { token: token.uuid, cause: "collapse", manner: "fall", ...saveOf(token, before) },
    })),
  );
}

/** A creature that is still above the shaft when its own turn comes was not pushed: it goes down the stairs. */
async function withdrawPush(token: TokenDocument): Promise<void> {
  const isOpen = (row: Row | null): boolean =>
    row?.doubt === "forced" && phaseOf(row) === "offered" && row.subject.token === token.uuid;
  const card = latestFallCard(token);
  if (!card || !isOpen(latestFall(token)) || !keeps(card.id)) return;
  await card.cards.amend(card.id, (facts) => ({
    ...facts,
    rows: facts.rows.map((row) => (isOpen(row) ? { ...row, state: "dismissed" } : row)),
  }));
}

function onTurn({ turns, turn }: Combat, changes: unknown): void {
  const token = turns[turn ?? -1]?.token;
  const isNewTurn = (valueAt(changes, "turn") ?? valueAt(changes, "round")) !== undefined;
  if (token && isNewTurn) inBackground(withdrawPush(token));
}

/** Falls that no one's move began: flight that ends, and a floor that goes. The GM is asked, unless there is a save. */
export function registerOffers(): void {
  const onToken = guarded("falling", track);
  const onScene = (scene: Scene): void => scene.tokens.forEach((token) => onToken(token));
  Hooks.once("ready", () => game.scenes.forEach(onScene));
  Hooks.on("createScene", onScene);
  Hooks.on("createToken", onToken);
  Hooks.on("moveToken", onToken);
  // Picking another movement action is no loss of flight.
  Hooks.on("updateToken", (token, changes) => {
    if ("movementAction" in changes && aloft.delete(token.uuid)) onToken(token);
  });
  Hooks.on("updateCombat", guarded("falling", onTurn));
  Hooks.on("deleteToken", ({ uuid }) => void aloft.delete(uuid));
  const checkSoon = batched(SETTLED, guarded("falling", checkFlight));
  onActorChange(({ id }) => {
    if (aloft.size > 0) checkSoon(id);
  });
  onTerrainChange(guarded("falling", checkFloors));
}
