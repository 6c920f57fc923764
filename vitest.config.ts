import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { WORLD_FLAGS } from "./test/host/node/flags.js";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Each world has its own state, and loading the host again for every file would cost seconds.
    isolate: false,
    // The browser's tests spend much of their time waiting, so there are more workers than cores.
    maxWorkers: availableParallelism() + 1,
    execArgv: WORLD_FLAGS,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
