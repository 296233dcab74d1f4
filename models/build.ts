import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** What a folder's `catalogue.ts` exports as `catalogue`: the files to write, by their paths in that folder. */
export type Catalogue = (only: readonly string[]) => Promise<Readonly<Record<string, Uint8Array>>>;

const root = new URL("./", import.meta.url);
const folders = readdirSync(root).filter((name) => existsSync(new URL(`${name}/catalogue.ts`, root)));
const [asked, ...only] = process.argv.slice(2);
if (asked !== undefined && !folders.includes(asked)) {
  console.error(`There is no catalogue "${asked}". Choose from: ${folders.join(", ")}.`);
  process.exit(1);
}

for (const folder of asked ? [asked] : folders) {
  const { catalogue }: { catalogue: Catalogue } = await import(new URL(`${folder}/catalogue.ts`, root).href);
  for (const [path, bytes] of Object.entries(await catalogue(only))) {
    const file = new URL(`${folder}/${path}`, root);
    mkdirSync(new URL("./", file), { recursive: true });
    writeFileSync(file, bytes);
    console.log(`${folder}/${path}: ${(gzipSync(bytes).length / 1000).toFixed(1)} kB gzipped`);
  }
}
