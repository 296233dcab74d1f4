#!/usr/bin/env node
// npm 12 links a clone without running its `prepare` script, and links no command whose file is missing.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const command = new URL("built/fall-of-shot.js", import.meta.url);

if (!existsSync(command)) {
  console.error("Building Fall of Shot for its first run…");
  execSync("npm run --silent prepare", { cwd: new URL("..", import.meta.url), stdio: ["ignore", 2, 2] });
}
await import(command.href);
