import { tabOf, type Tab } from "../client/tab.js";
import { Collection } from "../data/collection.js";
import { deepClone, expandObject, mergeObject, overTheWire } from "../data/objects.js";
import { completeSource, defaultsOf, embeddedTypes, schemaOf, SCHEMAS } from "../data/schema.js";
import { unimplemented } from "../strict.js";
import type { Client, Loose, Source } from "../types.js";
import { syncCollection } from "./sync.js";

/** A document's source, fields and children (api:Document, api:ClientDocument). */
export class StoredDocument {
  [field: string]: Loose;
  declare static client: Client;
  declare static documentName: string;

  constructor(data: Source = {}, { parent = null, pack = null, stored = false }: Source = {}) {
    const { options, world } = this._tab;
    const cleaned = (): Source => overTheWire(new.target.cleanData(expandObject(data)));
    const source = stored
      ? data
      : completeSource(this.documentName, options.foundry, cleaned(), world.server.newId);
    Object.defineProperties(this, {
      parent: { value: parent },
      pack: { value: pack },
      _source: { value: source, writable: true },
    });
    this._initialize();
    if (!stored) this.prepareData();
  }

  static get implementation(): Loose {
    return this.client.CONFIG[this.documentName].documentClass;
  }

  /** Turns what a caller may give into what is stored. For an update, a second argument holds the current source. */
  static cleanData(data: Source): Source {
    for (const inner of embeddedTypes(this.documentName, this.client.game.release.generation)) {
      const { collection } = schemaOf(inner);
      const clean = (child: Source): Source => this.client.CONFIG[inner].documentClass.cleanData(child);
      if (data[collection]) data[collection] = data[collection].map(clean);
    }
    return data;
  }

  static _isKnown(): boolean {
    return true;
  }

  get client(): Client {
    return (this.constructor as typeof StoredDocument).client;
  }

  get _tab(): Tab {
    return tabOf(this.client);
  }

  get documentName(): string {
    return (this.constructor as typeof StoredDocument).documentName;
  }

  get id(): string {
    return this._source._id;
  }

  get uuid(): string {
    const holder = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${holder ? `${holder}.` : ""}${this.documentName}.${this.id}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get sheet(): never {
    return unimplemented("document sheets");
  }

  /** Copies the source into the document's fields, except those that the class reads with a getter. */
  _initialize(): void {
    const { foundry } = this._tab.options;
    const [prototype, source] = [Object.getPrototypeOf(this), this._source];
    for (const key of Object.keys(defaultsOf(this.documentName, foundry))) {
      if (!(key in prototype)) this[key] = deepClone(source[key]);
    }
    for (const inner of embeddedTypes(this.documentName, foundry)) {
      const { collection } = schemaOf(inner);
      syncCollection(
        this.client,
        inner,
        (this[collection] ??= new Collection()),
        this._source[collection],
        this,
      );
    }
  }

  reset(): void {
    this._initialize();
    this.prepareData();
  }

  prepareData(): void {
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const inner of embeddedTypes(this.documentName, this._tab.options.foundry)) {
      for (const child of this.getEmbeddedCollection(inner)) child.prepareData();
    }
  }

  prepareDerivedData(): void {}

  toObject(): Source {
    return deepClone(this._source);
  }

  toJSON(): Source {
    return this.toObject();
  }

  clone(changes: Source = {}, { keepId = false } = {}): Loose {
    const source = mergeObject(this.toObject(), { ...changes, _id: keepId ? this.id : null });
    return new (this.constructor as Loose)(source, { parent: this.parent });
  }

  getEmbeddedCollection(name: string): Collection {
    const collection = this[SCHEMAS[name]?.collection ?? name];
    return collection instanceof Collection
      ? collection
      : unimplemented(`${name} within ${this.documentName}`);
  }

  getEmbeddedDocument(type: string, id: string): Loose {
    return this.getEmbeddedCollection(type).get(id);
  }
}
