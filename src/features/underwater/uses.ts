/** What happens when a creature attacks or casts from its sheet. It runs on the acting client. */
import { guarded, inBackground } from "../../foundry/problems.js";
import { presetName } from "../../foundry/settings.js";
import { actionCostsBreath } from "../../rules/index.js";
import { adapter, type ItemUse } from "../../systems/index.js";
import { adjustmentOf, refusalOf, UNCHANGED } from "./attacks.js";
import { checksFor, heldUses, holdKey } from "./held-uses.js";
import { intercept, resumeIfAllowed } from "./intercept.js";
import { spendBreath } from "./request.js";
import { swimmerOf } from "./swimmer.js";

function allows(use: ItemUse): boolean {
  const key = holdKey(use);
  if (heldUses.get(key) === "held") return false;
  if (heldUses.delete(key) || (!refusalOf(use) && checksFor(use).length === 0)) return true;
  inBackground(intercept(use));
  return false;
}

function completed({ token, takesAction }: ItemUse): void {
  if (token && takesAction && swimmerOf(token)?.breath && actionCostsBreath({ preset: presetName() })) {
    inBackground(spendBreath(token.uuid));
  }
}

/** After a fault of ours, every use goes through as it would on land. */
export function watchUses(): void {
  const [mayUse, adjust] = [guarded("underwater", allows), guarded("underwater", adjustmentOf)];
  adapter().attacks?.watch({
    allows: (use) => mayUse(use) ?? true,
    adjusts: (use) => adjust(use) ?? UNCHANGED,
    completed: guarded("underwater", completed),
  });
  const resume = ({ id }: ChatMessage): void => resumeIfAllowed(id ?? "");
  Hooks.on("updateChatMessage", guarded("underwater", resume));
}
