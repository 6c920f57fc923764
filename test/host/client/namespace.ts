import { lineSegmentIntersection, lineSegmentIntersects, orient2dFast } from "../canvas/geometry.js";
import { PreciseText } from "../canvas/text.js";
import { Token } from "../canvas/token.js";
import { Collection } from "../data/collection.js";
import { DataModel, fields, RegionBehaviorType } from "../data/models.js";
import * as objects from "../data/objects.js";
import { ForcedDeletion, ForcedReplacement } from "../data/operators.js";
import { RollTerm, TERMS } from "../dice/terms.js";
import { Document } from "../documents/document.js";
import { randomId, seeded } from "../random.js";
import { strict } from "../strict.js";
import type { Loose, Source } from "../types.js";
import { ApplicationV2 } from "../ui/application.js";
import { DetachedWindows } from "../ui/detached.js";
import { DialogV2 } from "../ui/dialog.js";
import { escapeHTML } from "../ui/html.js";
import { createTemplates } from "../ui/templates.js";
import { boundTo, type Tab } from "./tab.js";

function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

/** The helpers that 5e and D35E call. */
function createUtils({ client, options, world }: Tab): Source {
  const { deepClone, diffObject, expandObject, flattenObject, getProperty, hasProperty } = objects;
  const { isEmpty, mergeObject, setProperty, deepFreeze } = objects;
  const random = seeded(options.seed, world.server.newId());
  return strict("foundry.utils", {
    ...{ deepClone, diffObject, expandObject, flattenObject, getProperty, hasProperty, isEmpty, mergeObject },
    ...{ setProperty, deepFreeze, Collection, escapeHTML, isNewerVersion },
    ...{ fromUuid: client.fromUuid, fromUuidSync: client.fromUuidSync },
    ...{ lineSegmentIntersection, lineSegmentIntersects, orient2dFast },
    duplicate: objects.overTheWire,
    objectsEqual: objects.equals,
    randomID: (length?: number) => randomId(random, length),
    debounce(callback: Loose, ms: number) {
      let timer: number;
      return (...args: unknown[]) => {
        client.clearTimeout(timer);
        timer = client.setTimeout(() => callback(...args), ms);
      };
    },
  });
}

/** The `foundry` global. */
export function createNamespace(tab: Tab, documents: Source): Source {
  const { client, options } = tab;
  const part = (name: string, members: Source): Source => strict(`foundry.${name}`, members);
  const operators = options.foundry >= 14 ? { ForcedDeletion, ForcedReplacement } : undefined;
  return strict("foundry", {
    CONST: client.CONST,
    utils: createUtils(tab),
    documents: part("documents", documents),
    abstract: part("abstract", { DataModel, Document }),
    data: part("data", {
      fields,
      operators,
      regionBehaviors: part("data.regionBehaviors", { RegionBehaviorType }),
    }),
    dice: part("dice", {
      Roll: client.Roll,
      terms: part("dice.terms", { ...TERMS, RollTerm, DiceTerm: TERMS.Die }),
    }),
    canvas: part("canvas", {
      containers: part("canvas.containers", { PreciseText }),
      placeables: part("canvas.placeables", { Token }),
    }),
    applications: part("applications", {
      instances: new Map(),
      detached: options.foundry >= 14 ? new DetachedWindows(client) : undefined,
      api: part("applications.api", {
        ApplicationV2: boundTo(client, ApplicationV2),
        DialogV2: boundTo(client, DialogV2),
      }),
      handlebars: createTemplates(tab),
      ux: part("applications.ux", { TextEditor: client.CONFIG.ux.TextEditor }),
    }),
  });
}
