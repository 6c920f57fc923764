import { describe, expect, test } from "vitest";
import { FACILITIES } from "../../../src/features/setup/diagnostics/facilities.js";
import { answer, clipboard, dialog, openMenu, play, scene, textOf, type Client } from "../../play/index.js";
import { globalsIn } from "../../text/global-uses.js";
import { filesIn } from "../../text/key-uses.js";

async function problems(gm: Client): Promise<string[]> {
  await openMenu(gm, "checkup");
  return [...dialog(gm).querySelectorAll(".fd-problems li")].map(textOf);
}

test.each([
  ["pf1", 13],
  ["D35E", 13],
  ["D35E", 14],
  ["generic", 13],
  ["generic", 14],
] as const)("finds nothing wrong on %s with v%i, and writes nothing", async (system, foundry) => {
  const world = await play({ system, foundry });
  const writes = world.writes.length;
  expect(await problems(world.gm)).toEqual([]);
  expect(textOf(dialog(world.gm).querySelector(".fd-verdict"))).toMatch(/^All \d+ checks passed\.$/);
  expect(world.writes).toHaveLength(writes);
});

test("copies a report with the versions, the settings and each finding", async () => {
  const { gm } = await play({ system: "D35E", foundry: 14, lang: "fr", settings: { mode: "ask" } });
  await openMenu(gm, "checkup");
  await answer(gm, {}, "copy");
  for (const line of [gm.game.version, "D35E", 'mode = "ask"', "[ok] ChatMessage.applyMode"]) {
    expect(clipboard(gm)).toContain(line);
  }
});

test("names a facility that Foundry lacks", async () => {
  const { gm } = await play();
  gm.game.user.assignHotbarMacro = undefined;
  expect(await problems(gm)).toEqual(["Not found: game.user.assignHotbarMacro"]);
});

test("names a scene whose unit is unknown, as text", async () => {
  const { gm } = await play();
  await scene(gm).update({ name: "<b>Moor</b>", "grid.units": "hexes" });
  expect(await problems(gm)).toEqual([expect.stringMatching(/<b>Moor<\/b>.*hexes/)]);
});

test("says when a system's hit points cannot be read", async () => {
  const { gm } = await play({ system: "generic", settings: { hpPath: "system.life" } });
  expect((await problems(gm)).join("\n")).toMatch(/system\.life[^]*Hit points cannot be read/);
});

describe("the list of Foundry's facilities", () => {
  const listed = Object.values(FACILITIES).flat();
  // Each adapter has probes of its own, and the self-test reports what it lacks.
  const sources = filesIn("src", ".ts").filter(
    ([file]) => !/systems.(pf1|d35e)|facilities|self-test/.test(file),
  );

  test("covers every global that the module reads", () => {
    // The canvas may be switched off, and the module does without it.
    const read = sources.flatMap((file) => globalsIn(...file)).filter((path) => !path.startsWith("canvas."));
    const isListed = (path: string): boolean =>
      listed.some((known) => `${path}.`.startsWith(`${known}.`)) ||
      // A cast hides the rest of this one path from the search.
      path === "foundry.applications";
    expect(read).toContain("game.socket.emit");
    expect([...new Set(read)].filter((path) => !isListed(path))).toEqual([]);
  });

  test("holds nothing that the module has stopped using", () => {
    const isUsed = (path: string): boolean =>
      sources.some(([, source]) => new RegExp(`\\b${path.split(/[.#]/).at(-1)}\\b`).test(source));
    expect(listed.filter((path) => !isUsed(path))).toEqual([]);
  });
});
