/** A folder imports only from those before it in this list (docs/architecture.md). */
const FOLDERS = [
  "table",
  "chance",
  "rules",
  "coach",
  "formats",
  "play",
  "platform",
  "scene",
  "ui",
  "app",
  "cli",
];
const CORE = FOLDERS.slice(0, FOLDERS.indexOf("platform"));
const within = (folders) => `^src/(${folders.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...FOLDERS.slice(0, -1).map((folder, index) =>
      forbid(
        `${folder}-imports-downward`,
        { path: within([folder]) },
        { path: within(FOLDERS.slice(index + 1)) },
      ),
    ),
    forbid("ui-imports-scene", { path: "^src/ui/" }, { path: "^src/scene/" }),
    forbid("drawing-imports-platform", { path: within(["scene", "ui"]) }, { path: "^src/platform/" }),
    forbid("scene-knows-a-rule", { path: "^src/scene/" }, { path: "^src/(rules|coach|formats|play/[^/]+)/" }),
    forbid(
      "rule-systems-meet",
      { path: "^src/rules/([^/]+)/" },
      { path: "^src/rules/", pathNot: "^src/rules/$1/" },
    ),
    forbid(
      "firing-imports-its-user",
      { path: "^src/play/(shot|asl|lhy)/" },
      { path: "^src/play/(round|lesson|contest)/" },
    ),
    forbid(
      "core-imports-a-screen",
      { path: within(CORE) },
      { path: "node_modules/(@types/)?(react|react-dom|three|@react-three|zustand|idb)/" },
    ),
    forbid("core-imports-node", { path: within(CORE) }, { dependencyTypes: ["core"] }),
    forbid("circular", { path: "^src/" }, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
