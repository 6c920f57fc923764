import * as v from "valibot";
import { isRecord } from "../foundry/data.js";
import { VersionedFlag, type Flagged } from "../foundry/flags.js";
import { Refusal } from "../foundry/problems.js";

const MAX_STOREYS = 100;

const Elevation = v.pipe(v.number(), v.finite());
const Storeys = v.pipe(
  v.array(Elevation),
  v.maxLength(MAX_STOREYS),
  v.transform((storeys): readonly number[] => [...new Set(storeys)].sort((a, b) => a - b)),
);
const Options = v.partial(
  v.object({ ground: Elevation, storeys: Storeys, ignored: v.boolean(), underwater: v.boolean() }),
);
const flag = new VersionedFlag("options", Options, "Terrain.NewerOptions");

/** Elevations are in the scene's unit, and storeys come lowest first. */
export type SceneOptions = Readonly<Required<v.InferOutput<typeof Options>>>;
/** An `ignored` token's falls are not detected. An `underwater` one is so whatever is drawn. */
export type TokenOptions = Pick<SceneOptions, "ignored" | "underwater">;

/** A field that is missing or damaged takes its default, and spoils no other. A newer format is read too. */
function fieldsOf(document: Flagged): Record<string, unknown> {
  const stored = flag.unchecked(document);
  return isRecord(stored) ? stored : {};
}

export function tokenOptions(token: Flagged): TokenOptions {
  const { ignored, underwater } = fieldsOf(token);
  return { ignored: ignored === true, underwater: underwater === true };
}

export function sceneOptions(scene: Scene): SceneOptions {
  const { ground, storeys = [] } = fieldsOf(scene);
  return {
    ground: v.is(Elevation, ground) ? ground : 0,
    storeys: v.parse(v.fallback(Storeys, []), storeys),
    ...tokenOptions(scene),
  };
}

function updateFor(document: Flagged, changes: Partial<SceneOptions>): Record<string, unknown> {
  const given = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined);
  const result = v.safeParse(Options, Object.fromEntries(given));
  if (result.success) return flag.update(document, result.output);
  const field = String(result.issues[0].path?.[0].key);
  throw new Refusal(`Terrain.BadOption.${field}`, { name: document.name, max: MAX_STOREYS });
}

export async function setSceneOptions(scene: Scene, changes: Partial<SceneOptions>): Promise<void> {
  await scene.update(updateFor(scene, changes));
}

export async function setTokenOptions(token: TokenDocument, changes: Partial<TokenOptions>): Promise<void> {
  await token.update(updateFor(token, changes));
}
