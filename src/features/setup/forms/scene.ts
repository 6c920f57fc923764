import { openDialog, readField, type Values } from "../../../foundry/dialog.js";
import { language, t } from "../../../foundry/i18n.js";
import { formatNumber, parseLength } from "../../../measures/index.js";
import { sceneOptions, setSceneOptions, type Scale, type SceneOptions } from "../../../scene/index.js";
import { tryScale } from "./scale.js";

type Heights = Pick<SceneOptions, "ground" | "storeys">;

/** In the scene's unit. Unlike a length, it may be negative. */
function parseElevation(text: string, scale: Scale): number {
  const unsigned = text.replace(/^[-−–]\s*(?=[\d.,])/, "");
  const size = scale.fromMetres(parseLength(unsigned, scale));
  return unsigned === text || size === 0 ? size : -size;
}

/** "0; 3; 6", "0, 3, 6" and "0 3 6" are three storeys. A comma between two digits is a decimal mark. */
function parseStoreys(text: string, scale: Scale): number[] {
  const parts = text.split(/\s*;\s*|,\s+|(?<![-−–\s])\s+(?=[-−–+]?\d)/).filter((part) => part !== "");
  return parts.map((part) => parseElevation(part, scale));
}

function readHeights(values: Values, scale: Scale): Heights {
  return {
    ground: readField(values, "ground", (text) => parseElevation(text, scale)) ?? 0,
    storeys: readField(values, "storeys", (text) => parseStoreys(text, scale)) ?? [],
  };
}

function showHeights({ ground, storeys }: Heights, { unit }: Scale): Record<keyof Heights, string> {
  const show = (elevation: number): string => `${formatNumber(elevation, language())} ${unit}`;
  return { ground: show(ground), storeys: storeys.map(show).join("; ") };
}

export async function openSceneForm(scene: Scene): Promise<void> {
  const options = sceneOptions(scene);
  const { scale, problem } = tryScale(scene);

  await openDialog({
    title: t("Setup.Scene.Title", { name: scene.name }),
    template: "dialogs/scene",
    data: { ...options, ...(scale && showHeights(options, scale)), problem },
    width: 480,
    confirm: { label: t("Setup.Save"), icon: "fa-solid fa-floppy-disk" },
    preview(values) {
      const shown = scale && showHeights(readHeights(values, scale), scale);
      return shown?.storeys ? t("Setup.Scene.Preview", shown) : [];
    },
    read: (values) =>
      setSceneOptions(scene, {
        ...(scale && readHeights(values, scale)),
        ignored: "ignored" in values,
        underwater: "underwater" in values,
      }),
  });
}
