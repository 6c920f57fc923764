import { DEMO_PLACES } from "../../welcome/demo-terrain.js";
import { expectSoon, waitFor } from "../expect.js";
import type { Scenario } from "../model.js";

/** The names of these pictures, in the order that Foundry paints them. One that it does not paint is left out. */
function painted(pictures: Record<string, unknown>): string[] {
  const names = new Map(Object.entries(pictures).map(([name, mesh]) => [mesh, name]));
  canvas.primary?.sortChildren();
  return (canvas.primary?.children ?? []).flatMap((mesh) => names.get(mesh) ?? []);
}

export const drawOrder: Scenario = {
  id: "drawOrder",
  async run(stage) {
    const [pit, lake] = [DEMO_PLACES.pit.columns[0], DEMO_PLACES.lake.columns[0]];
    const floor = await stage.tile({ column: pit, metres: 0 });
    const roof = await stage.tile({ column: pit + 1, metres: 3 });
    const inPit = await stage.token({ column: pit, metres: -6 });
    const inLake = await stage.token({ column: lake, metres: -3 });
    await waitFor("canvas.primary.background", () => canvas.primary?.background);
    const read = (): string[] =>
      painted({
        background: canvas.primary?.background,
        floor: canvas.tiles?.get(floor.id ?? "")?.mesh,
        inPit: inPit.object?.mesh,
        inLake: inLake.object?.mesh,
        roof: canvas.tiles?.get(roof.id ?? "")?.mesh,
      });
    await expectSoon("canvas.primary.children", read, ["background", "floor", "inPit", "inLake", "roof"]);
  },
};
