import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig(({ isSsrBuild }) => ({
  // Relative URLs let the built site work under any sub-path.
  base: "./",
  cacheDir: "test-results/.vite",
  plugins: [react()],
  build: isSsrBuild ? { outDir: "bin", copyPublicDir: false } : { chunkSizeWarningLimit: 1200 },
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: "test/seed-properties.ts",
    testTimeout: 60_000,
    isolate: false,
  },
}));
