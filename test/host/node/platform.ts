import type { ModuleFiles, Platform } from "../platform.js";
import { importerFor } from "./scripts.js";
import { VirtualClock } from "./virtual-clock.js";
import { openWindow } from "./window.js";

/** Each client is a happy-dom window. */
export function nodePlatform(files: ModuleFiles, time?: number, ownRealms = false): Platform {
  return {
    ...files,
    virtual: true,
    clock: new VirtualClock(time),
    openWindow: (name) => openWindow(name, ownRealms),
    runScript: async (client, path) => void (await importerFor(client, files)(path)),
    closeWindow: (client) => void client.happyDOM.close(),
  };
}
