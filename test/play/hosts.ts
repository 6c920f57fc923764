export const VERSIONS = [
  { system: "pf1", foundry: 13 },
  { system: "D35E", foundry: 13 },
  { system: "D35E", foundry: 14 },
  { system: "generic", foundry: 13 },
  { system: "generic", foundry: 14 },
] as const;

export const TABLES = VERSIONS.flatMap((version) =>
  (["usual", "contrary"] as const).map((profile) => ({ ...version, profile, units: "m" as const })),
);

/** Both versions and both profiles, on one system each. */
export const HOSTS = TABLES.filter(({ system, foundry }) => system === (foundry === 13 ? "pf1" : "D35E"));

/** Each version, system and profile once. */
export const TWO_HOSTS = HOSTS.filter(({ foundry, profile }) => (foundry === 13) === (profile === "usual"));

/** The same two, in feet unless a test says otherwise. */
export const TWO_SYSTEMS = TWO_HOSTS.map(({ system, foundry, profile }) => ({ system, foundry, profile }));
