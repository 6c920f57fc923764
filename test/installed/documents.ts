import { Collection } from "../host/data/collection.js";
import { deepClone, isPlain, mergeObject } from "../host/data/objects.js";
import { defaultsOf, embeddedTypes, schemaOf } from "../host/data/schema.js";
import type { Client, Loose, Source } from "../host/types.js";
import { inert } from "./inert.js";
import type { SystemPackage } from "./package.js";

/** `game.model`: each type's data from template.json, with the templates that it names (kb:system-development). */
export function modelOf({ read }: SystemPackage): Source {
  const model: Source = {};
  for (const [name, { types, templates = {}, ...own }] of Object.entries<Source>(
    JSON.parse(read("template.json") ?? "{}"),
  )) {
    model[name] = {};
    for (const type of types ?? []) {
      const { templates: used = [], ...fields } = own[type] ?? {};
      const layers = [...used.map((key: string) => templates[key] ?? {}), fields];
      model[name][type] = layers.reduce((data, layer) => mergeObject(data, deepClone(layer)), {});
    }
  }
  return model;
}

/** An actor's or an item's source, with the defaults of its type. */
export function withDefaults(model: Source, name: string, data: Source): Source {
  const defaults = model[name]?.[data.type];
  return defaults ? { ...data, system: mergeObject(deepClone(defaults), data.system ?? {}) } : data;
}

/** Gives one client's classes what a system needs beyond what the module does. Other clients keep the strict ones. */
export function loosenDocuments(client: Client, model: Source): void {
  const { generation } = client.game.release;
  for (const type of Object.values<Loose>(client.foundry.documents)) {
    const { documentName: name } = type;
    const base = Object.getPrototypeOf(type);
    const defaults = defaultsOf(name, generation);
    const lists = embeddedTypes(name, generation).map((inner) => schemaOf(inner).collection);
    // Foundry drops an unknown field in silence.
    const isKnown = ([key, value]: [string, unknown]): boolean =>
      lists.includes(key) ||
      (key.replace(/^==/, "") in defaults &&
        value !== undefined &&
        (value !== null || !isPlain(defaults[key])));
    type.cleanData = function (data: Source, current?: Source): Source {
      const known = Object.fromEntries(
        Object.entries(base.cleanData.call(this, data, current)).filter(isKnown),
      );
      return current ? known : withDefaults(model, name, known);
    };
    // api:DataModel. With `false` it gives the prepared values.
    type.prototype.toObject = function (source = true): Source {
      if (source) return base.prototype.toObject.call(this);
      return Object.fromEntries([
        ...Object.keys(defaults).map((key) => [
          key,
          deepClone(isPlain(this[key]) ? this[key] : this._source[key]),
        ]),
        ...lists.map((key) => [key, this[key].map((child: Loose) => child.toObject(false))]),
      ]);
    };
    Object.defineProperty(type.prototype, "sheet", { value: inert });
    Object.assign(type.prototype, { apps: {}, render() {} });
  }
  // api:Scene
  client.Scene.prototype.getDimensions = function (): Source {
    return this.dimensions;
  };
}

/** The system's compendiums of actors and items. Each document is built when it is first asked for. */
export function addPacks(client: Client, system: SystemPackage): void {
  for (const metadata of system.manifest.packs) {
    const id = `${system.manifest.id}.${metadata.name}`;
    const built = new Map<string, Loose>();
    const build = (source: Source): Loose => {
      const { documentClass } = client.CONFIG[metadata.type];
      if (!built.has(source._id)) built.set(source._id, new documentClass(source, { pack: id }));
      return built.get(source._id);
    };
    const entry = ({ _id, name, type, img }: Source): [string, Source] => [
      _id,
      { _id, name, type, img, uuid: `Compendium.${id}.${metadata.type}.${_id}` },
    ];
    let index: Collection | undefined;
    const pack = {
      collection: id,
      documentName: metadata.type,
      metadata: { ...metadata, id, packageName: system.manifest.id },
      get index(): Collection {
        return (index ??= new Collection(system.sources(metadata).map(entry)));
      },
      getIndex: async () => pack.index,
      getDocuments: async () => system.sources(metadata).map(build),
      getDocument: async (_id: string) =>
        system
          .sources(metadata)
          .filter((one) => one._id === _id)
          .map(build)[0],
    };
    client.game.packs.set(id, pack);
  }
}
