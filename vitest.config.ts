import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Each world has its own state, and loading the host again for every file would cost seconds.
    isolate: false,
    // The browser's tests spend much of their time waiting, so there are more workers than cores.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
