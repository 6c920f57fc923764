import Handlebars from "handlebars";
import type { Tab } from "../client/tab.js";
import { strict } from "../strict.js";
import type { Client, Loose, Source } from "../types.js";
import { escapeHTML } from "./html.js";

/** Compiled once for all worlds, by the template's text. */
const compiled = new Map<string, Loose>();

/** Templates read getters, such as `actor.id` (D35E templates/chat/roll-ext.html). */
export const RENDER_OPTIONS = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

export function specOf(text: string): Loose {
  if (!compiled.has(text)) compiled.set(text, new Function(`return ${Handlebars.precompile(text)}`)());
  return compiled.get(text);
}

/** cru templates/ */
function coreHelpers({ game }: Client): Source {
  const operands = (args: Loose[]): Loose[] => args.slice(0, -1);
  return {
    localize: (key: Loose, { hash }: Source) => game.i18n.format(String(key), hash),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    concat: (...args: Loose[]) => new Handlebars.SafeString(operands(args).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    gt: (a: number, b: number) => a > b,
    gte: (a: number, b: number) => a >= b,
    lt: (a: number, b: number) => a < b,
    lte: (a: number, b: number) => a <= b,
    not: (value: unknown) => !value,
    and: (...args: Loose[]) => operands(args).every(Boolean),
    or: (...args: Loose[]) => operands(args).some(Boolean),
    selectOptions(choices: Source, { hash }: Source) {
      const { selected, blank, localize, valueAttr = "value", labelAttr = "label" } = hash;
      const pairs = Object.entries(choices).map(([key, choice]) => [
        choice[valueAttr] ?? key,
        choice[labelAttr] ?? choice,
      ]);
      const options = [...(blank === undefined ? [] : [["", blank]]), ...pairs].map(([value, label]) => {
        const text = escapeHTML(localize ? game.i18n.localize(label) : label);
        return `<option value="${escapeHTML(value)}"${String(value) === String(selected) ? " selected" : ""}>${text}</option>`;
      });
      return new Handlebars.SafeString(options.join(""));
    },
  };
}

/** `foundry.applications.handlebars` (crnormand/gurps#2215). A loaded template is a partial (5e utils). */
export function createTemplates(tab: Tab): Source {
  const { client, world } = tab;
  const handlebars = (client.Handlebars = Handlebars.create());
  handlebars.registerHelper(coreHelpers(client));

  async function getTemplate(path: string, id = path): Promise<Loose> {
    if (handlebars.partials[id]) return handlebars.partials[id];
    const folder = `modules/${world.platform.manifest.id}/`;
    const text = path.startsWith(folder) ? await world.platform.read(path.slice(folder.length)) : undefined;
    await tab.pause(1);
    if (text === undefined) throw new Error(`The template ${path} does not exist.`);
    return (handlebars.partials[id] = handlebars.template(specOf(text)));
  }

  return strict("foundry.applications.handlebars", {
    getTemplate,
    loadTemplates: (paths: string[] | Record<string, string>) =>
      Promise.all(
        Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)),
      ),
    renderTemplate: async (path: string, data: Source = {}) =>
      (await getTemplate(path))(data, RENDER_OPTIONS),
  });
}
