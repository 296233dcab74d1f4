/** A folder imports only from those before it in this list (docs/architecture.md). */
const FOLDERS = [
  "table",
  "chance",
  "formats",
  "activity",
  "platform",
  "kit",
  "scene",
  "systems",
  "coach",
  "library",
  "modes",
  "shell",
  "cli",
];
const within = (folders) => `^src/(${folders.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const PURE = [within(["table", "chance", "formats", "activity", "coach"]), "/(rules|play|formats)/"];
/** The code that edits, prints or stores the card game's own weapons and deck. */
const CARD_KEEPERS = "^src/(modes/armoury|library/arms)/";

module.exports = {
  forbidden: [
    ...FOLDERS.slice(0, -1).map((folder, index) =>
      forbid(
        `${folder}-imports-downward`,
        { path: within([folder]) },
        { path: within(FOLDERS.slice(index + 1)) },
      ),
    ),
    forbid(
      "systems-meet",
      { path: "^src/systems/([^/]+)/" },
      { path: "^src/systems/[^/]+/", pathNot: "^src/systems/($1|hex)/" },
    ),
    forbid("modes-meet", { path: "^src/modes/([^/]+)/" }, { path: "^src/modes/", pathNot: "^src/modes/$1/" }),
    forbid(
      "inside-a-system",
      { path: "^src/", pathNot: ["^src/systems/", CARD_KEEPERS] },
      { path: "^src/systems/[^/]+/" },
    ),
    forbid(
      "inside-a-system",
      { path: CARD_KEEPERS },
      { path: "^src/systems/[^/]+/", pathNot: "^src/systems/cards/" },
    ),
    forbid(
      "pure-imports-a-screen",
      { path: PURE },
      { path: ["node_modules/(@types/)?(react|react-dom|three|@react-three|zustand|idb)/", "\\.(tsx|css)$"] },
    ),
    forbid("pure-imports-an-effect", { path: PURE }, { path: within(["platform", "kit", "scene"]) }),
    forbid("pure-imports-node", { path: PURE }, { dependencyTypes: ["core"] }),
    forbid("circular", { path: "^src/" }, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
