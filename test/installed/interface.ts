import type { Client, Loose, Source } from "../host/types.js";
import { RENDER_OPTIONS, specOf } from "../host/ui/templates.js";
import type { SystemPackage } from "./package.js";

/** `foundry.applications.handlebars` for the system's own templates. Each is compiled when first drawn. */
export function templatesFor({ Handlebars }: Client, system: SystemPackage): Source {
  // Foundry's other helpers only draw fields.
  Handlebars.registerHelper("helperMissing", () => undefined);
  function getTemplate(path: string): Loose {
    let template: Loose;
    return (Handlebars.partials[path] ??= (data: Source, options: Source) => {
      template ??= Handlebars.template(specOf(system.read(path.replace(/^\/?systems\/[^/]+\//, ""))!));
      return template(data, options);
    });
  }
  return {
    getTemplate: async (path: string) => getTemplate(path),
    loadTemplates: async (paths: string[]) => paths.map(getTemplate),
    renderTemplate: async (path: string, data: Source) => getTemplate(path)(data, RENDER_OPTIONS),
  };
}

/** A roll's tooltip (api:Roll, api:DiceTerm), with the classes that D35E looks for in it. */
export function addTooltips({ Roll, foundry }: Client): void {
  foundry.dice.terms.Die.prototype.getTooltipData = function (): Source {
    const { expression: formula, total, faces, flavor, values } = this;
    return {
      formula,
      total,
      faces,
      flavor,
      rolls: values.map((result: number) => ({ result, classes: "die" })),
    };
  };
  Roll.prototype.getTooltip = async function (): Promise<string> {
    return `<div class="dice-tooltip"><ol class="dice-rolls">${this.result}</ol></div>`;
  };
}

/** The first `Dialog` (api:Dialog), drawn with the second. A button's callback gets the content, and `close` follows. */
export function firstDialog(client: Client): Loose {
  return class Dialog {
    constructor(readonly data: Source) {}

    render(): this {
      const { title, content, buttons, close } = this.data;
      const holder = client.document.createElement("div");
      // A form within a form is dropped by the parser.
      holder.innerHTML = content.replace(/<(\/?)form\b/g, "<$1section");
      void client.foundry.applications.api.DialogV2.wait({
        window: { title },
        content: holder,
        buttons: Object.entries<Source>(buttons).map(([action, { label, callback }]) => ({
          action,
          label,
          callback: (_: Event, { form }: Loose) => void callback?.(form),
        })),
        close: () => close?.(),
      });
      return this;
    }
  };
}
