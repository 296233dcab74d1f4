import { fileURLToPath } from "node:url";
import { build } from "vite";
import { serve } from "../serve";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Builds one of the pages that the app is compared with, and serves it. */
export async function serveBaseline(name: "bare-three" | "empty-canvas"): ReturnType<typeof serve> {
  const outDir = path(`../../../test-results/baselines/${name}`);
  await build({
    configFile: false,
    root: path("."),
    logLevel: "error",
    build: { outDir, emptyOutDir: true, rolldownOptions: { input: path(`${name}.html`) } },
  });
  const { url, close } = await serve(outDir);
  return { url: `${url}${name}.html`, close };
}
