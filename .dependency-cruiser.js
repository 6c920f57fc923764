// A folder imports only from those before it in this list.
const LAYERS = [
  "measures",
  "rules",
  "terrain",
  "foundry",
  "scene",
  "systems",
  "referee",
  "cards",
  "features",
];

const layerRules = LAYERS.map((layer, index) => ({
  name: `${layer}-imports-only-from-above`,
  severity: "error",
  // The self-test calls the public API as a macro does, and names its type there.
  from: { path: `^src/${layer}/`, pathNot: "/self-test/module\\.ts$" },
  to: { path: "^src/", pathNot: `^src/(${LAYERS.slice(0, index + 1).join("|")})/` },
}));

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...layerRules,
    forbid("no-cycles", {}, { circular: true }),
    forbid("no-missing-files", {}, { couldNotResolve: true }),
    forbid("source-knows-no-test", { path: "^src/" }, { path: "^test/" }),
    forbid(
      "features-meet-through-their-index",
      { path: "^src/features/([^/]+)/" },
      { path: "^src/features/", pathNot: ["^src/features/$1/", "^src/features/[^/]+/index\\.ts$"] },
    ),
    forbid(
      "falling-stands-alone",
      { path: "^src/features/falling/" },
      { path: "^src/features/(underwater|plunge|objects)/" },
    ),
    forbid("adapters-know-no-rule", { path: "^src/systems/" }, { path: "^src/(rules|terrain|scene)/" }),
    forbid(
      "adapters-know-no-other-adapter",
      { path: "^src/systems/([^/]+)/" },
      { path: "^src/systems/[^/]+/", pathNot: "^src/systems/($1|generic)/" },
    ),
  ],
  options: { doNotFollow: { path: "node_modules" }, exclude: "\\.d\\.ts$", tsPreCompilationDeps: true },
};
