import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/installed/*.check.ts"],
    // The system is read and bundled once.
    isolate: false,
    maxWorkers: 1,
    testTimeout: 600_000,
    hookTimeout: 120_000,
  },
});
