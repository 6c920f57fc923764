import { expect, test } from "vitest";
import { click, startCombat, token } from "../../play/index.js";
import { at, openLake } from "./lake.js";

test("another module's teleport is not a long swim", async () => {
  const lake = await openLake();
  await lake.swim("swimming");
  await startCombat(lake.world.gm, "fighter");
  await token(lake.world.gm, "fighter").update(at(16), { isPaste: true });
  await lake.world.idle();
  expect(lake.told()).toEqual([]);
});

test.each([
  [60_000, true],
  [121_000, false],
])("after %i ms, whatever the GM's clock says, Let it through holds: %s", async (wait, holds) => {
  const lake = await openLake();
  const { world } = lake;
  await lake.arm("fighter", { name: "Javelin", kind: "thrown", damage: "1d6", types: ["piercing"] });
  await lake.swim("swimming");
  await lake.use("fighter", "Javelin");
  await world.reload(world.player);
  await click(world.gm, "allow");
  const { now } = world.gm.Date;
  world.gm.Date.now = () => now() + (holds ? 1 : -1) * 3_600_000;
  await world.advance(wait);
  expect((await lake.use("fighter", "Javelin")) !== undefined).toBe(holds);
});

test("a note on cover does not tell where a hidden target is", async () => {
  const lake = await openLake({ settings: { preset: "srd35" } });
  await lake.arm("fighter", { name: "Spear", kind: "melee", damage: "1d8", types: ["piercing"] });
  await lake.add({ name: "fish", speeds: { land: 0, swim: 30 } }, at(13));
  const notes = async () => (await lake.use("fighter", "Spear", { at: ["fish"] }))!.notes.join();
  expect(await notes()).toContain("cover");
  await token(lake.world.gm, "fish").update({ hidden: true });
  await lake.world.idle();
  expect(await notes()).not.toContain("cover");
});
