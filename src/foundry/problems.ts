import { MeasureError } from "../measures/index.js";
import { t, type Placeholders } from "./i18n.js";
import { MODULE_TITLE } from "./module.js";

/** Something the module will not do, with a cause that can be told in any user's language. */
export class Refusal extends Error {
  constructor(
    readonly key: string,
    readonly data: Placeholders = {},
  ) {
    super(t(key, data));
  }
}

/** Notifications are drawn as HTML, and ours quote what users typed. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}

const failedFeatures = new Map<string, string>();

export function failures(): ReadonlyMap<string, string> {
  return failedFeatures;
}

/** For work that would go wrong in silence while a feature's hooks are off. */
export function refuseIfDisabled(feature: string): void {
  const cause = failedFeatures.get(feature);
  if (cause !== undefined)
    throw new Refusal("Problems.Disabled", { feature: t(`Features.${feature}`), cause });
}

export function causeOf(error: unknown): string {
  return typeof error === "object" && error !== null && "message" in error
    ? String(error.message)
    : String(error);
}

export function disable(feature: string, error: unknown): void {
  console.error(`${MODULE_TITLE} | ${feature}`, error);
  failedFeatures.set(feature, causeOf(error));
  const tell = (): void =>
    notify("error", t("Problems.Disabled", { feature: t(`Features.${feature}`), cause: causeOf(error) }));
  if (game.ready as boolean) tell();
  else Hooks.once("ready", tell);
}

const BURST = 100;
const warned = new Set<string>();

/** A hook fires for each of fifty tokens that move together, and their one cause is told once. */
function warnOnce(text: string): void {
  if (warned.has(text)) return;
  warned.add(text);
  setTimeout(() => warned.delete(text), BURST);
  notify("warn", text);
}

/**
 * Wraps a hook handler so that a fault of ours never reaches a token's move or a system's roll. A refusal
 * is shown; anything else switches the feature off until the page is reloaded.
 */
export function guarded<Args extends unknown[], Result>(
  feature: string,
  handler: (...args: Args) => Result,
): (...args: Args) => Result | undefined {
  return (...args) => {
    if (failedFeatures.has(feature)) return undefined;
    try {
      return handler(...args);
    } catch (error) {
      if (isBadInput(error)) warnOnce(explanationOf(error));
      else disable(feature, error);
      return undefined;
    }
  };
}

/** Bad input, as opposed to a fault of ours. */
export function isBadInput(error: unknown): boolean {
  return error instanceof Refusal || error instanceof MeasureError;
}

/** In the user's language when it is bad input. */
export function explanationOf(error: unknown): string {
  return error instanceof MeasureError
    ? t(`Measures.${error.problem}`, { text: error.text })
    : causeOf(error);
}

export function report(error: unknown): void {
  if (isBadInput(error)) {
    notify("warn", explanationOf(error));
    return;
  }
  console.error(MODULE_TITLE, error);
  notify("error", t("Problems.Failed", { cause: causeOf(error) }));
}

/** Runs work that no caller awaits, and tells the user if it fails. */
export function inBackground(work: Promise<unknown>): void {
  work.catch(report);
}
