import { execSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

/** Debian's packages. All but the first two give both browsers a screen and software WebGL. */
const PACKAGES = [
  "firefox-esr",
  "webkit2gtk-driver",
  "xvfb",
  "xauth",
  "libgl1-mesa-dri",
  "libegl1",
  "libgles2",
];

const isInstalled = (name) =>
  spawnSync("dpkg-query", ["--status", name], { encoding: "utf8" }).stdout.includes("install ok installed");

if (!existsSync("/etc/debian_version")) {
  console.error("The Firefox and WebKit tests need Debian. npm test runs all the others anywhere.");
  process.exit(1);
}

const missing = PACKAGES.filter((name) => !isInstalled(name)).join(" ");
if (missing) {
  const apt = `${process.getuid() === 0 ? "" : "sudo "}env DEBIAN_FRONTEND=noninteractive apt-get`;
  console.log(`Installing what the Firefox and WebKit tests need: ${missing}.`);
  execSync(`${apt} update && ${apt} install -y --no-install-recommends ${missing}`, { stdio: "inherit" });
}
