import { textAt } from "../../../foundry/data.js";
import { freeSlots, requireScriptMacros, slotOf } from "../../../foundry/hotbar.js";
import { plural, t } from "../../../foundry/i18n.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { notify, Refusal } from "../../../foundry/problems.js";
import { inTurn } from "../../../foundry/queue.js";

async function packedMacros(): Promise<Macro.Implementation[]> {
  const pack = game.packs.get(`${MODULE_ID}.macros`);
  if (!pack) throw new Refusal("Setup.Hotbar.NoPack");
  const macros = (await pack.getDocuments()) as Macro.Implementation[];
  return macros.toSorted((first, second) => first.sort - second.sort);
}

function nameKeyOf(macro: Macro.Implementation): string | null {
  return textAt(macro, `flags.${MODULE_ID}.name`);
}

function copiesOf(packed: Macro.Implementation): Macro.Implementation[] {
  return game.macros.filter((macro) => nameKeyOf(macro) === nameKeyOf(packed) && macro.canExecute);
}

function knownCopy(packed: Macro.Implementation): Macro.Implementation | undefined {
  return copiesOf(packed).find(({ author }) => !game.user.isGM || author?.isGM);
}

/** Only a GM can share a macro, so a player who finds no copy makes one of their own. */
async function worldCopy(packed: Macro.Implementation): Promise<Macro.Implementation> {
  const known = knownCopy(packed);
  if (known) return known;
  const { type, scope, img, command, flags } = packed.toObject();
  const data = {
    ...{ type, scope, img, command, flags },
    name: game.i18n.localize(nameKeyOf(packed) ?? packed.name),
    ...(game.user.isGM && { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } }),
  };
  const created = await Macro.create(data);
  if (!created) throw new Refusal("Setup.Hotbar.NotCreated", { name: data.name });
  return created;
}

async function fill(): Promise<void> {
  const absent = (await packedMacros()).filter((packed) => !copiesOf(packed).some(slotOf));
  const free = freeSlots();
  if (absent.length > free.length) {
    throw new Refusal("Setup.Hotbar.Full", { needed: absent.length, free: free.length });
  }
  if (!absent.every(knownCopy)) requireScriptMacros();
  for (const [index, macro] of absent.entries()) {
    await game.user.assignHotbarMacro(await worldCopy(macro), free[index]);
  }

  const page = Math.ceil((free[0] ?? 1) / 10);
  const placed = plural("Setup.Hotbar.Placed", absent.length, { page });
  notify("info", absent.length > 0 ? placed : t("Setup.Hotbar.AlreadyThere"));
}

/** Uses the first empty slots, and places only the macros that are not on the bar yet. */
export function fillHotbar(): Promise<void> {
  return inTurn("hotbar", fill);
}
