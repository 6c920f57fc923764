/** Fires `fallsAndDepths.<name>` on this client. */
export function announce(name: "fall" | "objectImpact" | "plunge" | "waterState", detail: object): void {
  Hooks.callAll(`fallsAndDepths.${name}`, detail);
}

/** As `announce`, for a hook that a listener cancels by returning false. */
export function isAllowed(name: "preFall", detail: object): boolean {
  return Hooks.call(`fallsAndDepths.${name}`, detail);
}
