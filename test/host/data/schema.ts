import { unimplemented } from "../strict.js";
import type { Source } from "../types.js";
import { deepClone, isPlain, mergeObject } from "./objects.js";

interface Schema {
  /** The name of the collection that holds it, in the world or in its parent. */
  readonly collection: string;
  readonly fields: Source;
  readonly before14?: Source;
  readonly since14?: Source;
  readonly embeds?: readonly string[];
  readonly required?: readonly string[];
}

const NAMED = { name: "", _stats: {} };
const LISTED = { ...NAMED, folder: null, sort: 0, ownership: { default: 0 } };
const TYPED = { type: "base", system: {} };
const PORTRAIT = "icons/svg/mystery-man.svg";

/** The fields that a token shares with an actor's prototype. */
export const TOKEN_LOOKS = {
  ...{ name: "", displayName: 0, actorLink: false, width: 1, height: 1, texture: { src: PORTRAIT } },
  ...{ lockRotation: false, rotation: 0, alpha: 1, disposition: -1, displayBars: 0, bar1: {}, bar2: {} },
  ...{ light: {}, sight: {}, detectionModes: [], occludable: {}, ring: {}, turnMarker: {} },
  ...{ movementAction: null, flags: {} },
};

/** Each type's fields and their defaults (api:TokenData, api:ChatMessageData and their like). */
export const SCHEMAS: Readonly<Record<string, Schema>> = {
  User: {
    collection: "users",
    fields: {
      ...NAMED,
      role: 1,
      avatar: null,
      character: null,
      color: "#888888",
      hotbar: {},
      permissions: {},
    },
  },
  Setting: { collection: "settings", fields: { key: "", value: null, user: null, _stats: {} } },
  Actor: {
    collection: "actors",
    fields: { ...LISTED, type: "", system: {}, img: PORTRAIT, prototypeToken: TOKEN_LOOKS },
    embeds: ["Item", "ActiveEffect"],
    required: ["name", "type"],
  },
  Item: {
    collection: "items",
    fields: { ...LISTED, type: "", system: {}, img: "icons/svg/item-bag.svg" },
    embeds: ["ActiveEffect"],
    required: ["name", "type"],
  },
  ActiveEffect: {
    collection: "effects",
    fields: {
      ...{ ...NAMED, ...TYPED, img: null, changes: [], disabled: false, duration: {}, description: "" },
      ...{ origin: null, tint: "#ffffff", transfer: true, statuses: [], sort: 0 },
    },
    since14: { showIcon: 1 },
    required: ["name"],
  },
  Scene: {
    collection: "scenes",
    fields: {
      ...{ ...LISTED, active: false, navigation: true, navName: "", navOrder: 0, width: 4000, height: 3000 },
      ...{ padding: 0.25, initial: {}, tokenVision: true, thumb: null, weather: "" },
      ...{ fog: {}, environment: {}, grid: { type: 1, size: 100, distance: 5, units: "ft" } },
      ...{ playlist: null, playlistSound: null, journal: null, journalEntryPage: null },
      // Documents in Foundry, and plain data here.
      ...{ drawings: [], lights: [], notes: [], sounds: [], templates: [] },
    },
    // v14 keeps the images on each level (api:SceneData, api:LevelData).
    before14: {
      ...{ background: { src: null }, backgroundColor: "#999999" },
      ...{ foreground: null, foregroundElevation: null },
    },
    since14: { shiftX: 0, shiftY: 0, initialLevel: null, transition: {} },
    embeds: ["Token", "Region", "Level", "Tile", "Wall"],
    required: ["name"],
  },
  Level: {
    collection: "levels",
    fields: {
      ...{ name: "", elevation: { bottom: 0, top: null }, sort: 0, visibility: { levels: [] } },
      ...{ background: { src: null }, foreground: { src: null }, fog: { src: null }, textures: {} },
    },
  },
  // `x` and `y` are the top-left corner on v13, and the texture's anchor on v14 (#13442).
  Tile: {
    collection: "tiles",
    fields: {
      ...{ x: 0, y: 0, width: 0, height: 0, rotation: 0, elevation: 0, sort: 0, alpha: 1 },
      ...{ hidden: false, locked: false, occlusion: {}, restrictions: {}, video: {} },
      texture: { src: null, anchorX: 0.5, anchorY: 0.5, scaleX: 1, scaleY: 1 },
    },
    since14: { name: "", levels: [] },
  },
  Wall: {
    collection: "walls",
    fields: {
      ...{ c: [], move: 20, light: 20, sight: 20, sound: 20, dir: 0, door: 0, ds: 0 },
      ...{ doorSound: "", threshold: {}, animation: null },
    },
    since14: { levels: [] },
  },
  Token: {
    collection: "tokens",
    fields: {
      ...{ ...TOKEN_LOOKS, actorId: null, delta: {}, x: 0, y: 0, elevation: 0, shape: 4, sort: 0 },
      ...{ locked: false, hidden: false, _movementHistory: [], _regions: [] },
    },
    since14: { depth: 1, level: "defaultLevel0000" },
  },
  Region: {
    collection: "regions",
    fields: {
      name: "",
      color: "#888888",
      shapes: [],
      elevation: { bottom: null, top: null },
      visibility: 0,
      locked: false,
    },
    since14: {
      ...{ levels: [], hidden: false, restriction: {}, attachment: {}, ownership: { default: 0 } },
      ...{ highlightMode: "shapes", displayMeasurements: false, _shapeConstraints: null },
    },
    embeds: ["RegionBehavior"],
    required: ["name"],
  },
  RegionBehavior: {
    collection: "behaviors",
    fields: { ...NAMED, type: "", system: {}, disabled: false },
    required: ["type"],
  },
  Combat: {
    collection: "combats",
    fields: { ...TYPED, scene: null, active: false, round: 0, turn: null, sort: 0, _stats: {} },
    embeds: ["Combatant"],
  },
  Combatant: {
    collection: "combatants",
    fields: {
      ...{ ...NAMED, ...TYPED, actorId: null, tokenId: null, sceneId: null, img: null, initiative: null },
      ...{ hidden: false, defeated: false, group: null },
    },
  },
  ChatMessage: {
    collection: "messages",
    fields: {
      ...{ ...TYPED, style: 0, author: null, timestamp: 0, title: "", flavor: "", content: "", whisper: [] },
      ...{ speaker: { scene: null, actor: null, token: null }, blind: false, rolls: [], sound: null },
      ...{ emote: false, _stats: {} },
    },
  },
  JournalEntry: {
    collection: "journal",
    fields: { ...LISTED, categories: [] },
    embeds: ["JournalEntryPage"],
    required: ["name"],
  },
  JournalEntryPage: {
    collection: "pages",
    fields: { ...NAMED, type: "text", system: {}, title: {}, text: {}, sort: 0, ownership: { default: -1 } },
    required: ["name"],
  },
  Macro: {
    collection: "macros",
    fields: {
      ...LISTED,
      type: "chat",
      author: null,
      img: "icons/svg/dice-target.svg",
      scope: "global",
      command: "",
    },
    required: ["name"],
  },
};

/** In the order in which a client builds them. */
export const WORLD_TYPES = ["Setting", "User", "Actor", "Item", "Scene", "Combat", "ChatMessage", "Macro"];

export function schemaOf(type: string): Schema {
  return SCHEMAS[type] ?? unimplemented(`${type} documents`);
}

export function embeddedTypes(type: string, generation: number): string[] {
  return (schemaOf(type).embeds ?? []).filter((inner) => inner !== "Level" || generation >= 14);
}

const knownDefaults: Record<number, Record<string, Source>> = {};

/** Shared by all callers, so copy it before any change. */
export function defaultsOf(type: string, generation: number): Readonly<Source> {
  const { fields, before14, since14 } = schemaOf(type);
  return ((knownDefaults[generation] ??= {})[type] ??= {
    _id: null,
    flags: {},
    ...fields,
    ...(generation >= 14 ? since14 : before14),
  });
}

/** Foundry drops an unknown field in silence and coerces some others; the host would rather tell. */
export function checkFields(type: string, generation: number, data: Source): void {
  const defaults = defaultsOf(type, generation);
  const embedded = embeddedTypes(type, generation).map((inner) => schemaOf(inner).collection);
  const { required } = schemaOf(type);
  for (const [key, value] of Object.entries(data)) {
    const field = key.startsWith("==") ? key.slice(2) : key;
    if (embedded.includes(field)) continue;
    if (!(field in defaults)) unimplemented(`the field "${field}" of a v${generation} ${type}`);
    const usual = defaults[field];
    const invalid =
      (field === "_id" && value !== null && !/^[a-zA-Z0-9]{16}$/.test(value)) ||
      (required?.includes(field) && !value) ||
      (typeof usual === "number" && !Number.isFinite(value)) ||
      (typeof usual === "boolean" && typeof value !== "boolean") ||
      (Array.isArray(usual) && !Array.isArray(value) && field !== "detectionModes") ||
      (isPlain(usual) && !isPlain(value));
    if (invalid) throw new Error(`${type} validation errors: ${field} may not be ${JSON.stringify(value)}.`);
  }
}

/** A whole source from part of one. Embedded documents get their ids here. */
export function completeSource(type: string, generation: number, data: Source, newId: () => string): Source {
  const source = mergeObject(deepClone(defaultsOf(type, generation)), data);
  // The source of a compendium's document has this key besides its fields (foundryvtt-cli lib/package).
  delete source._key;
  checkFields(type, generation, source);
  for (const inner of embeddedTypes(type, generation)) {
    const { collection } = schemaOf(inner);
    source[collection] = (source[collection] ?? []).map((child: Source) =>
      completeSource(inner, generation, { ...child, _id: child._id ?? newId() }, newId),
    );
  }
  if (type === "Actor") source.prototypeToken.name ||= source.name;
  if (type === "Scene" && source.levels?.length === 0) {
    // Four squares high (#14698).
    const level = { _id: "defaultLevel0000", name: "Level", elevation: { top: 4 * source.grid.distance } };
    source.levels.push(completeSource("Level", generation, level, newId));
  }
  return source;
}
