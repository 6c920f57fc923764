import { parseAst } from "vite";
import type { Loose } from "../types.js";

function leadingSpreads(node: Loose, found: number[] = []): number[] {
  const [first, second] = node.type === "ObjectExpression" ? node.properties : [];
  if (second && first.type === "SpreadElement") found.push(first.start);
  for (const key in node) if (typeof node[key] === "object" && node[key]) leadingSpreads(node[key], found);
  return found;
}

/**
 * In Node 20, `{ ...old, key }` takes ten times as long as `{ ...null, ...old, key }`, which means the same.
 * It also gives each object a hidden class of its own, which slows all the code that reads it.
 */
export function withQuickSpreads(text: string): string {
  if (!process.versions.node.startsWith("20.")) return text;
  const cuts = [0, ...leadingSpreads(parseAst(text)).sort((a, b) => a - b)];
  return cuts.map((cut, index) => text.slice(cut, cuts[index + 1])).join("...null,");
}
