import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const SOUND = {
  "node_modules/react/index.js": "",
  "src/table/plane.ts": "",
  "src/systems/list.ts": 'import "./asl/rules/to-hit";',
  "src/systems/asl/rules/to-hit.ts": 'import "../../../table/plane";',
  "src/modes/club/club-page.ts": 'import "react"; import "../../systems/list";',
};

/** Runs the project's check on a small tree of its own. */
function check(files) {
  const cwd = mkdtempSync(join(tmpdir(), "imports-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const command = resolve("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const options = ["src", "--config", resolve(".ci/import-direction.cjs")];
  return spawnSync(process.execPath, [command, ...options], {
    cwd,
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
}

test("a mode may reach a system through the list", () => {
  expect(check(SOUND)).toMatchObject({ status: 0, stdout: expect.stringContaining("5 modules") });
});

test("the check fails, and names each import that breaks a rule", () => {
  const broken = [
    ["inside-a-system", "src/modes/table/peeks.ts", "../../systems/asl/rules/to-hit"],
    ["modes-meet", "src/modes/table/borrows.ts", "../club/club-page"],
    ["systems-meet", "src/systems/lhy/borrows.ts", "../asl/rules/to-hit"],
    ["pure-imports-a-screen", "src/modes/table/play/step.ts", "react"],
    ["table-imports-downward", "src/table/climbs.ts", "../systems/list"],
  ];
  const files = Object.fromEntries(broken.map(([, path, from]) => [path, `import "${from}";`]));
  const { status, stdout } = check({ ...SOUND, ...files });
  expect(status).toBe(broken.length);
  for (const [rule, path] of broken) expect(stdout).toContain(`${rule}: ${path}`);
});
