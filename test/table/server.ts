import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { dirname, extname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";
import { readInstalled } from "./installed.js";

const HERE = dirname(fileURLToPath(import.meta.url));
const ICONS = dirname(createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json"));
const LOOPBACK = "127.0.0.1";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

export interface TableServer {
  readonly address: string;
  close(): Promise<void>;
}

/** The page's script: the host, the stand-in systems and the table. The module is no part of it. */
async function bundlePage(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias: { handlebars: "handlebars/dist/handlebars.js" } },
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry: join(HERE, "page/main.ts"), formats: ["es"] },
      rolldownOptions: { output: { codeSplitting: false, keepNames: true } },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

function fileUnder(folder: string, path: string): Buffer | undefined {
  const file = resolve(folder, path);
  const found = file.startsWith(resolve(folder) + sep) && existsSync(file) && statSync(file).isFile();
  return found ? readFileSync(file) : undefined;
}

function listen(server: Server, port: number): Promise<string> {
  return new Promise((done, fail) => {
    server.once("error", fail);
    server.listen(port, LOOPBACK, () =>
      done(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`),
    );
  });
}

/** Serves the table with the module that is in `moduleFolder`. Port 0 takes any free one. */
export async function serveTable(
  moduleFolder: string,
  port: number,
  caching = "no-cache",
): Promise<TableServer> {
  const [installed, script] = await Promise.all([readInstalled(moduleFolder), bundlePage()]);
  const made = new Map([
    ["/table.js", script],
    ["/installed.json", JSON.stringify(installed)],
  ]);
  const folders = Object.entries({
    [`/modules/${installed.manifest.id}/`]: moduleFolder,
    "/fontawesome/": ICONS,
    "/": join(HERE, "public"),
  });
  const server = createServer((request, response) => {
    const asked = request.url!.split("?")[0];
    const path = asked === "/" ? "/index.html" : asked;
    const [prefix, folder] = folders.find(([start]) => path.startsWith(start)) ?? [];
    const body = made.get(path) ?? (folder && fileUnder(folder, path.slice(prefix!.length)));
    if (!body) return void response.writeHead(404).end("Not found");
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": caching }).end(body);
  });
  return {
    address: await listen(server, port),
    close() {
      server.closeAllConnections();
      return new Promise((done) => server.close(() => done()));
    },
  };
}
