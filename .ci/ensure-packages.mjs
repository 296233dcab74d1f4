// Plain JavaScript with no imports from packages: it runs before anything is installed.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

const isInstalled = ([path, { version }]) =>
  existsSync(`${path}/package.json`) && readJson(`${path}/package.json`).version === version;

const needed = Object.entries(readJson("package-lock.json").packages).filter(
  ([path, { optional }]) => path !== "" && !optional,
);

if (!needed.every(isInstalled)) {
  console.log("Installing the project's packages…");
  // Under `npm install -g` or `npm pack --dry-run`, npm would hand its own flags down to this one.
  const here = "--prefix=. --global=false --dry-run=false";
  execSync(`npm ci ${here} --include=dev --ignore-scripts --no-audit --no-fund`, { stdio: "inherit" });
}
