/** V8's options for a process that opens many worlds. They change its speed and memory, and nothing else. */
export const WORLD_FLAGS = [
  // A world lives for a moment, so collecting seldom finds less of it alive to copy.
  "--min-semi-space-size=128",
  "--max-semi-space-size=128",
  "--initial-old-space-size=512",
  "--no-allocation-site-pretenuring",
  // The other cores have workers of their own.
  "--single-threaded-gc",
  // Optimised code dies with its window, so only what runs for long is worth it. Node 22 renamed the option.
  process.versions.node.startsWith("20.")
    ? "--interrupt-budget=500000"
    : "--invocation-count-for-turbofan=20000",
];
