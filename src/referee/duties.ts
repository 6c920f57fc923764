import { isBadInput, Refusal, report } from "../foundry/problems.js";
import { holdsLease } from "./lease.js";

/** The last referee's writes may still be on their way, and a new one must see them before it judges. */
const GRACE = 1000;

/** Refusals that come of a write or of the link. Any other would only be told again. */
const PASSING = /^(Tokens\.NotMoved|Cards\.Not(Posted|Written)|Referee\.\w+)$/;

const ATTEMPTS = 3;

const duties: (() => Promise<unknown>)[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

/**
 * A duty compares what should be with what is, and corrects what this tab is the referee for. It runs whenever
 * that may have changed, so it must write nothing when nothing is wrong.
 */
export function addDuty(duty: () => Promise<unknown>): void {
  duties.push(duty);
}

function isPassing(error: unknown): boolean {
  return !isBadInput(error) || (error instanceof Refusal && PASSING.test(error.key));
}

function schedule(onFailure: (error: unknown) => void): void {
  clearTimeout(timer);
  if (!holdsLease()) return;
  timer = setTimeout(() => {
    for (const duty of duties) Promise.resolve().then(duty).catch(onFailure);
  }, GRACE);
}

/** The first failure has been told, so only the last one is. */
function retry(attempts: number): void {
  schedule((error) => (attempts > 1 && isPassing(error) ? retry(attempts - 1) : report(error)));
}

/** The duties finish what a failed write left undone. A duty must not call it: it would loop. */
export function retryIfPassing(error: unknown): void {
  if (isPassing(error)) retry(ATTEMPTS);
}

/** For unasked work, which no button offers to try again. */
export function retryLater(error: unknown): void {
  report(error);
  retryIfPassing(error);
}

/** For unasked work that a duty would also do. */
export function asUpkeep(work: Promise<unknown>): void {
  work.catch(retryLater);
}

export function resumeDuties(): void {
  schedule(retryLater);
}
