import { findChromium } from "../../.ci/find-chromium.mjs";

/** Software WebGL, so that results do not depend on the machine's graphics card. */
export const launchOptions = {
  executablePath: findChromium(),
  args: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};
