import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { WORLD_FLAGS } from "./test/host/node/flags.js";
import { withQuickSpreads } from "./test/host/node/spreads.js";

/** Short files in these folders run for long. Started late, one would end with the other cores idle. */
const SLOWEST = ["browser", "soak", "stored", "bench", "features"];

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      [...SLOWEST.map((folder) => moduleId.includes(`/test/${folder}/`)), true].indexOf(true);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  plugins: [
    {
      name: "quick-spreads",
      enforce: "post",
      transform: (code, id) =>
        id.includes("/test/host/") ? { code: withQuickSpreads(code), map: null } : null,
    },
  ],
  test: {
    include: ["test/**/*.test.ts"],
    // Each world has its own state, and loading the host again for every file would cost seconds.
    isolate: false,
    // The browser's tests spend much of their time waiting, so there are more workers than cores.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowestFirst },
    execArgv: WORLD_FLAGS,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
