import { mkdirSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import type { ItemUse } from "../../src/systems/adapter.js";
import type { Loose, Source } from "../host/types.js";
import { tableFor } from "../systems/table.js";
import { KNOWN } from "./known.js";
import { files, WORLDS } from "./system.js";

const READINGS = ".cache/readings.json";
const [world] = WORLDS;
const known = KNOWN[world.system];

function isFinite(value: unknown): boolean {
  return typeof value === "object" && value !== null
    ? Object.values(value).every(isFinite)
    : !Number.isNaN(value);
}

describe(`the compendiums of the real ${world.system}`, () => {
  const table = tableFor(world);

  it("hold no creature, weapon or spell that the adapter fails on", async () => {
    const { gm, adapter } = table;
    const { asked } = table.watch({ allows: () => false });
    const counts = { creatures: 0, attacks: 0, spells: 0 };
    const failures: string[] = [];
    const unclassified = new Map<string, Set<string>>();
    const note = (why: string, name: string): void =>
      void unclassified.set(why, (unclassified.get(why) ?? new Set()).add(name));
    const readings: Source[] = [];

    async function readItem(actor: Loose, item: Loose, owner: string | null): Promise<void> {
      await known.announce(actor, item);
      const use: ItemUse | undefined = asked.pop();
      // A throw in the adapter is logged, which fails the test.
      if (!use) return note("The system takes it over before the module is asked", item.name);
      if (!isFinite(use.spell)) throw new Error(JSON.stringify(use.spell));
      if (use.attack) counts.attacks++;
      if (use.spell) counts.spells++;
      for (const why of known.doubts(use)) note(why, item.name);
      readings.push({ owner, name: item.name, ...use.attack, ...use.spell });
    }

    async function readActor(actor: Loose): Promise<void> {
      const sheet = adapter.readSheet(actor);
      if (!sheet) return note("Not a creature", actor.name);
      counts.creatures++;
      if (!isFinite(sheet)) throw new Error(JSON.stringify(sheet));
      if (sheet.maxHp <= 0) note("No hit points", actor.name);
      if (sheet.constitution === null && sheet.breathing === "air")
        note("Breathes, with no Constitution", actor.name);
      readings.push({ name: actor.name, ...sheet, regenerates: adapter.readHealth(actor)?.regenerates });
      for (const item of actor.items.filter(known.isUsable)) await readItem(actor, item, actor.name);
    }

    const holder = await table.actor();
    const usesOf = (source: Source): Promise<Loose[]> =>
      known.usesOf(holder, source).catch(() => {
        note("The system itself makes no attack or scroll of it", source.name);
        return [];
      });
    for (const pack of files.manifest.packs) {
      const { documentClass } = gm.CONFIG[pack.type];
      for (const source of files.sources(pack)) {
        try {
          if (pack.type === "Actor") await readActor(new documentClass(source, { pack: pack.name }));
          else for (const item of await usesOf(source)) await readItem(holder, item, null);
        } catch (error) {
          failures.push(`${pack.name}, ${source.name}: ${(error as Error).message}`);
        }
      }
    }

    const lines = [...unclassified].map(
      ([why, names]) => `${why} (${names.size}): ${[...names].sort().join(", ")}`,
    );
    const read = Object.entries(counts).map(([what, count]) => `${count} ${what}`);
    process.stdout.write(`\nRead ${read.join(", ")}. Not classified:\n- ${lines.join("\n- ")}\n`);
    mkdirSync(".cache", { recursive: true });
    writeFileSync(READINGS, JSON.stringify(readings, null, 1));
    process.stdout.write(`Every reading is in ${READINGS}.\n`);
    expect(failures).toEqual([]);
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
  });
});
