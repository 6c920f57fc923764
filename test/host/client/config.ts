import { LEVELS, ROLES } from "../server/permissions.js";
import { strict, unimplemented } from "../strict.js";
import type { Loose, Source } from "../types.js";
import { createTextEditor } from "../ui/text-editor.js";
import type { Tab } from "./tab.js";

const ACTIONS = ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump", "blink", "displace"];
/** [memory] Some of the statuses of a system that keeps Foundry's list. */
const STATUSES = [
  "dead",
  "unconscious",
  "sleep",
  "stun",
  "prone",
  "restrain",
  "paralysis",
  "fly",
  "blind",
  "hover",
];

/** v13's values (api:CONST). v14 has two more region visibilities, and its page lists no roll modes. */
const CONSTANTS = {
  USER_ROLES: ROLES,
  DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
  // 5e documents/actor
  BASE_DOCUMENT_TYPE: "base",
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
  REGION_VISIBILITY: { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
  WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
  WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
};

/** v14 deprecates `WALL_DIRECTIONS` for `EDGE_DIRECTIONS`, which v13 lacks (#13441). */
export function createConstants({ client, options }: Tab): Source {
  const directions = { BOTH: 0, LEFT: 1, RIGHT: 2 };
  return strict("CONST", {
    ...CONSTANTS,
    EDGE_DIRECTIONS: options.foundry >= 14 ? directions : undefined,
    get WALL_DIRECTIONS(): Source {
      if (options.foundry >= 14) client.console.warn("CONST.WALL_DIRECTIONS is deprecated since version 14.");
      return directions;
    },
  });
}

/** `displace` is an unmeasured, unselectable teleport (#12543). */
function coreActions(): Source {
  const actions = ACTIONS.map((id, order) => {
    const ordinary = id !== "displace";
    const teleport = id === "blink" || !ordinary;
    const getAnimationOptions = (): Source => (teleport ? { duration: 0 } : {});
    const walls = ordinary ? "move" : null;
    return [
      id,
      {
        label: id,
        order,
        teleport,
        walls,
        measure: ordinary,
        canSelect: () => ordinary,
        getAnimationOptions,
      },
    ];
  });
  return Object.fromEntries(actions);
}

/** On v14 the list is keyed by id too, and `splice` corrupts it (#13122, SR5-FoundryVTT#1960). */
function keyedById(list: Source[]): Source[] {
  const isId = (key: string | symbol): boolean =>
    typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  return new Proxy(list, {
    get(target, key) {
      if (key === "splice") unimplemented("splice on the status effects of v14");
      return isId(key) ? target.find(({ id }) => id === key) : Reflect.get(target, key);
    },
    set(target, key, value) {
      const index = target.findIndex(({ id }) => id === key);
      return Reflect.set(target, isId(key) ? (index < 0 ? target.length : index) : key, value);
    },
  });
}

export function createConfig({ client, options, world }: Tab, classes: Loose[]): Source {
  const asList = (list: Source[]): Source[] => (options.foundry >= 14 ? keyedById(list) : list);
  let statuses = asList(STATUSES.map((id) => ({ id, name: id, img: `icons/svg/${id}.svg` })));
  const config: Source = {
    debug: {},
    queries: {},
    time: { roundTime: 0 },
    sounds: { dice: "sounds/dice.wav" },
    specialStatusEffects: {
      DEFEATED: "dead",
      INVISIBLE: "invisible",
      BLIND: "blind",
      BURROW: "burrow",
      HOVER: "hover",
      FLY: "fly",
    },
    Dice: { rolls: [client.Roll], randomUniform: world.dice.random },
    TextEditor: { enrichers: [] },
    ux: { TextEditor: createTextEditor(client) },
    get statusEffects(): Source[] {
      return statuses;
    },
    set statusEffects(list: Source[]) {
      statuses = asList(list);
    },
  };
  for (const documentClass of classes) {
    config[documentClass.documentName] = { documentClass, dataModels: {}, typeIcons: {}, typeLabels: {} };
  }
  config.Token.movement = { actions: coreActions(), defaultAction: "walk" };
  if (options.foundry >= 14) config.ChatMessage.modes = { public: {}, gm: {}, blind: {}, self: {}, ic: {} };
  return strict("CONFIG", config);
}
