import { t } from "../../../foundry/i18n.js";
import { pause } from "../../../foundry/time.js";

const POLL_MS = 50;
const PATIENCE_MS = 10_000;

type Reader<Value> = () => Value | Promise<Value>;

function shown(value: unknown): string {
  return value === undefined ? "undefined" : JSON.stringify(value);
}

function mismatch(subject: string, found: string, expected: string): Error {
  return new Error(t("SelfTest.Mismatch", { subject, found, expected }));
}

/** The last reading: the first that is wanted, or the one on which patience ran out. */
async function poll<Value>(read: Reader<Value>, isWanted: (value: Value) => boolean): Promise<Value> {
  for (let waited = 0; ; waited += POLL_MS) {
    const value = await read();
    if (isWanted(value) || waited >= PATIENCE_MS) return value;
    await pause(POLL_MS);
  }
}

/** `subject` is written as code, so that a report reads the same in every language. */
export function expectNow(subject: string, found: unknown, expected: unknown): void {
  if (shown(found) !== shown(expected)) throw mismatch(subject, shown(found), shown(expected));
}

/** The referee may be another tab or another GM, so an outcome is waited for. */
export async function expectSoon(subject: string, read: Reader<unknown>, expected: unknown): Promise<void> {
  expectNow(subject, await poll(read, (value) => shown(value) === shown(expected)), expected);
}

export async function waitFor<Value>(
  subject: string,
  read: Reader<Value | null | undefined>,
): Promise<Value> {
  const value = await poll(read, (found) => found !== null && found !== undefined);
  if (value === null || value === undefined) throw new Error(t("SelfTest.Absent", { subject }));
  return value;
}
