import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";

/** Writes a gzipped twin of each asset, for the server to send in its place. */
const precompress = (): Plugin => ({
  name: "precompress",
  writeBundle({ dir = "dist" }) {
    for (const name of readdirSync(join(dir, "assets")).filter((file) => /\.(js|css|glb|bin)$/.test(file))) {
      const path = join(dir, "assets", name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    }
  },
});

const offline = (): Plugin[] =>
  VitePWA({
    strategies: "injectManifest",
    srcDir: "src/shell",
    filename: "sw.ts",
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: "Fall of Shot",
      short_name: "Fall of Shot",
      description: "Practise guessing ranges on a 3D wargames table.",
      lang: "en-GB",
      background_color: "#1d1a16",
      theme_color: "#1d1a16",
      icons: [192, 512].flatMap((side) =>
        ["any", "maskable"].map((purpose) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: "image/png",
          purpose,
        })),
      ),
    },
    injectManifest: {
      rollupFormat: "iife",
      buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
      globPatterns: ["**/*"],
      globIgnores: ["**/*.gz", "*.webmanifest"],
      maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
    },
  });

/** What most pages use travels as one file, since a browser fetches only six at a time from a plain server. */
const SHARED = {
  name: "shared",
  test: /src[\\/](table|chance|activity|platform)[\\/]/,
  minShareCount: 8,
};

export default defineConfig(({ isSsrBuild }) => ({
  // Relative URLs let the built site work under any sub-path.
  base: "./",
  cacheDir: "test-results/.vite",
  publicDir: isSsrBuild ? false : "src/shell/app-icons",
  plugins: isSsrBuild ? [] : [react(), precompress(), offline()],
  build: isSsrBuild
    ? { outDir: "bin/built" }
    : {
        chunkSizeWarningLimit: 1200,
        rolldownOptions: {
          input: ["index.html", "join.html"],
          output: { codeSplitting: { groups: [SHARED] } },
        },
      },
  // The command installs only the packages under `dependencies`.
  ssr: { noExternal: isSsrBuild ? ["zod"] : [] },
  // The search worker loads its rule system on demand.
  worker: { format: "es" },
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: "test/seed-properties.ts",
    testTimeout: 60_000,
    isolate: false,
  },
}));
