import type { Client, Loose } from "../../types.js";

const denied = { flags: ["loseDexToAC"] };

/** A part of `Conditions._defaultData` (registry/conditions.mjs). `statuses` come along with the condition. */
const BUILT_IN: Record<string, Loose> = {
  dazed: {},
  dead: { track: "dying" },
  disabled: { track: "dying", statuses: ["staggered"] },
  dying: { track: "dying", mechanics: denied },
  stable: { track: "dying", mechanics: denied },
  flatFooted: { mechanics: denied },
  helpless: { mechanics: denied },
  incorporeal: {},
  paralyzed: { statuses: ["helpless"], mechanics: denied },
  petrified: { statuses: ["helpless", "unconscious"], mechanics: denied },
  grappled: {
    mechanics: {
      changes: [
        { formula: -2, target: "attack", type: "untyped" },
        { formula: -4, target: "dexPen", type: "untyped" },
      ],
    },
  },
  prone: { mechanics: { changes: [{ formula: -4, target: "mattack", type: "untyped" }] } },
  sleep: { statuses: ["helpless", "unconscious"], mechanics: denied },
  staggered: {},
  stunned: { mechanics: { changes: [{ formula: -2, target: "ac", type: "untyped" }], ...denied } },
  unconscious: { statuses: ["helpless"], mechanics: denied },
  burrow: { track: "movement" },
  fly: { track: "movement" },
  hover: { track: "movement" },
  swim: { track: "movement" },
};

/** registry/base-registry.mjs: the hook fires from the constructor, before the registry is in its place. */
export class Conditions extends Map<string, Loose> {
  constructor(client: Client) {
    super();
    for (const [id, data] of Object.entries(BUILT_IN)) {
      const name = id.replace(/^./, (letter) => letter.toUpperCase());
      this.register("pf1", id, { name, texture: `icons/svg/${id}.svg`, ...data });
    }
    client.Hooks.callAll("pf1RegisterConditions", this);
  }

  register(namespace: string, id: string, { mechanics, ...data }: Loose): void {
    if (!namespace || !id) throw new Error("A condition needs a namespace and an id");
    if (this.has(id)) throw new Error(`The condition ${id} is already registered`);
    this.set(id, {
      id,
      statuses: [],
      ...data,
      mechanics: { changes: mechanics?.changes ?? [], flags: new Set(mechanics?.flags) },
      toStatusEffect() {
        return { id, name: this.name, img: this.texture, ...(this.hud?.show === false && { hud: false }) };
      },
    });
  }
}

/** `ActorPF#setConditions`. It sees only the effects on the actor itself, and only the first of each status. */
export async function setConditions(actor: Loose, asked: Record<string, boolean>): Promise<Loose> {
  const registry: Conditions = actor.client.pf1.registry.conditions;
  const wanted = { ...asked };
  for (const { id, track } of registry.values()) {
    if (!track || wanted[id] !== true) continue;
    for (const other of registry.values())
      if (other.track === track && other.id !== id) wanted[other.id] = false;
  }
  const done: Record<string, boolean> = {};
  const created = [];
  const deleted = [];
  for (const [id, active] of Object.entries(wanted)) {
    const condition = registry.get(id);
    if (!condition || (active && actor.system.traits.ci.total.has(id))) continue;
    const effect = actor.statuses.has(id) && actor.effects.find((each: Loose) => each.statuses.has(id));
    if (active === Boolean(effect)) continue;
    done[id] = active;
    const { name, texture: img, statuses } = condition;
    if (active)
      created.push({ name, img, statuses: [id, ...statuses], flags: { pf1: { autoDelete: true } } });
    else deleted.push(effect.id);
  }
  if (deleted.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", deleted);
  if (created.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", created);
  return done;
}
