import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findChromium } from "./find-chromium.mjs";

const onDebian = () =>
  existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

if (!findChromium()) {
  const [source, command] =
    process.getuid?.() === 0 && onDebian()
      ? ["Debian's", "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium"]
      : ["Playwright's", "npx playwright install --no-shell chromium"];
  console.log(
    `The browser tests need Chrome or Chromium and this machine has neither. Installing ${source}.`,
  );
  execSync(command, { stdio: "inherit" });
  if (!findChromium()) throw new Error("Chromium is still missing. Install it, or set CHROME_PATH to it.");
}
