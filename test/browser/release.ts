import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { serveTable, type TableServer } from "../table/server.js";

/** The practice table on a free port, with the module exactly as a GM installs it: the zip, unpacked. */
export async function serveRelease(): Promise<TableServer> {
  const folder = mkdtempSync(join(tmpdir(), "falls-release-"));
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync("dist/module.zip")))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  // These files never change, and fetching and compiling them again would be most of a visit's cost.
  const server = await serveTable(folder, 0, "max-age=3600");
  return {
    address: server.address,
    async close() {
      await server.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
