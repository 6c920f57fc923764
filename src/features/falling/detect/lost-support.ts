import { keeps } from "../../../cards/index.js";
import { onActorChange } from "../../../foundry/actor-changes.js";
import { valueAt } from "../../../foundry/data.js";
import { tokenAt } from "../../../foundry/documents.js";
import { moveToken, spotOf } from "../../../foundry/movement.js";
import { guarded, inBackground } from "../../../foundry/problems.js";
import { batched } from "../../../foundry/time.js";
import { isInScene, type SceneToken } from "../../../foundry/token-input.js";
import { atLeast } from "../../../measures/index.js";
import { isReferee } from "../../../referee/index.js";
import {
  footprintOf,
  knownScale,
  onTerrainChange,
  positionOf,
  terrainOf,
  vesselUnder,
  type TerrainChange,
} from "../../../scene/index.js";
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

/** The tokens above their floor, by uuid, and whether each could fly when last seen. GMs' tabs keep it. */
const aloft = new Map<string, boolean>();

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
  else if (!aloft.has(token.uuid)) aloft.set(token.uuid, flies(token));
}

function offer(falls: readonly { token: SceneToken; start: Start }[]): void {
  const allowed = falls.filter(({ token, start }) => mayFall(token, start));
  for (const scene of new Set(allowed.map(({ token }) => token.parent))) {
    inBackground(
      requestFalls(allowed.filter(({ token }) => token.parent === scene).map(({ start }) => start)),
    );
  }
}

function mustFall(token: SceneToken): boolean {
  return isWatched(token) && !isFalling(token) && !staysInTheAir(token);
}

function checkFlight(actorIds: readonly (string | null)[]): void {
  const grounded: SceneToken[] = [];
  for (const [uuid, could] of aloft) {
    const token = tokenAt(uuid);
    if (!isInScene(token)) aloft.delete(uuid);
    else if (actorIds.includes(token.actorId)) {
      aloft.set(uuid, flies(token));
      if (could && !flies(token)) grounded.push(token);
    }
  }
  if (!isReferee()) return;
  const carriers = new Map(
    grounded.flatMap((mount) => [mount, ...ridersOf(mount)].map((token) => [token, mount.uuid] as const)),
  );
  offer(
    [...carriers]
      .filter(([token]) => atLeast(dropUnder(token), fallRules().step) && mustFall(token))
      .map(([token, carrier]) => ({
        token,
        start: { token: token.uuid, cause: "flight", manner: "fall", carrier },
      })),
  );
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
  offer(falling.map((token) => ({ token, start: { token: token.uuid, cause: "collapse", manner: "fall" } })));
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

/** Falls that no one's move began: flight that ends, and a floor that goes. The GM is asked about both. */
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
