export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** In milliseconds. Other programs disturb it less than the wall clock. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** So that a trial does not pay for the garbage of the one before. It needs `--expose-gc`, which `npm run bench` gives. */
export function collectGarbage(): void {
  globalThis.gc?.();
}

export async function timeOf(work: () => unknown): Promise<number> {
  const start = processorTime();
  await work();
  return processorTime() - start;
}

/** The median of each trial. They take turns, so that a slow spell weighs on all, after one round to warm up. */
export async function medians(rounds: number, ...trials: (() => Promise<number>)[]): Promise<number[]> {
  const times = trials.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, trial] of trials.entries()) times[index].push(await trial());
  }
  return times.map((all) => median(all.slice(1)));
}
