import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";

/** Writes a gzipped twin of each asset, for the server to send in its place. */
const precompress = (): Plugin => ({
  name: "precompress",
  writeBundle({ dir = "dist" }) {
    for (const name of readdirSync(join(dir, "assets")).filter((file) => /\.(js|css|glb)$/.test(file))) {
      const path = join(dir, "assets", name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    }
  },
});

export default defineConfig(({ isSsrBuild }) => ({
  // Relative URLs let the built site work under any sub-path.
  base: "./",
  cacheDir: "test-results/.vite",
  publicDir: false,
  plugins: isSsrBuild ? [] : [react(), precompress()],
  build: isSsrBuild ? { outDir: "bin" } : { chunkSizeWarningLimit: 1200 },
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: "test/seed-properties.ts",
    testTimeout: 60_000,
    isolate: false,
  },
}));
