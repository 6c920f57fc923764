import type { Loose } from "../../host/types.js";
import { fieldRow } from "./schema-field.js";
import { attempt, type Seat } from "./seat.js";

/** A double click may come before the form is drawn. */
const editing = new WeakSet<object>();

function focusFirst(form: HTMLElement): void {
  const input = form.querySelector<Loose>(".dialog-content [name]");
  input.focus();
  input.select?.();
}

/** Edits a region behaviour in a form drawn from its schema. */
export async function editPlace(seat: Seat, behavior: Loose, name: string): Promise<void> {
  const { CONFIG, foundry, game } = seat.client;
  const id = `place-${behavior.region.id}-${behavior.id}`;
  const model = CONFIG.RegionBehavior.dataModels[behavior.type];
  if (editing.has(behavior)) {
    const opened = foundry.applications.instances.get(id);
    opened?.bringToFront();
    return opened && focusFirst(opened.element);
  }
  const rows = Object.keys(model.schema.fields).map((field) =>
    fieldRow(seat, model, field, behavior.system[field], `${id}-${field}`),
  );
  // After `render`, the first element so marked takes the focus, which would otherwise be Save.
  rows[0].input.setAttribute("autofocus", "");

  // Only what was edited is sent, so a trap that springs while the form is open stays sprung.
  const save = async (dialog: Loose): Promise<void> => {
    const entries = rows.map((row) => row.read());
    const wrong = rows[entries.indexOf(null)];
    if (wrong) {
      wrong.input.focus();
      return wrong.element.scrollIntoView({ block: "nearest" });
    }
    await behavior.update({ system: Object.assign({}, ...entries) });
    await dialog.close();
  };

  editing.add(behavior);
  await foundry.applications.api.DialogV2.wait({
    id,
    classes: ["place-form"],
    window: { title: `${name} · ${game.i18n.localize(`TYPES.RegionBehavior.${behavior.type}`)}` },
    position: { width: 520 },
    form: { closeOnSubmit: false },
    buttons: [
      { action: "save", label: seat.t("save"), default: true },
      { action: "cancel", label: seat.t("cancel") },
    ],
    submit: (action: string, dialog: Loose) =>
      action === "save" ? attempt(seat, () => save(dialog)) : dialog.close(),
    render: (_event: Event, { element }: Loose) => {
      element.querySelector(".dialog-content").append(...rows.map((row) => row.element));
      focusFirst(element);
    },
    close: () => {
      editing.delete(behavior);
      seat.client.document.querySelector(`[data-table="${behavior.uuid}"]`)?.focus();
    },
  });
}
