import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** A mutant's run stops at its first failure, so the slow property tests come last. */
class ExamplesFirst extends BaseSequencer {
  override sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      Number(readFileSync(moduleId, "utf8").includes("fast-check"));
    return Promise.resolve(files.toSorted((a, b) => rank(a) - rank(b)));
  }
}

// Stryker sets the folder for each group. Its own `testFiles` option never switches on the mutants of constants.
export default defineConfig({
  test: {
    include: ["*.test.ts"],
    testTimeout: 60_000,
    isolate: false,
    sequence: { sequencer: ExamplesFirst },
  },
});
