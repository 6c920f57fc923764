import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // The stand-in host loads the built module into one `vm` context per client.
    execArgv: ["--experimental-vm-modules", "--no-warnings=ExperimentalWarning"],
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
