import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { differences } from "./differences";

const folder = resolve(process.env.INIT_CWD ?? ".", process.env.CASES_DIR || import.meta.dirname);
const adapters = import.meta.glob("./adapters/*.ts", { import: "default" });
const files = readdirSync(folder).filter((name) => name.toLowerCase().endsWith(".json"));

function readTopic(file) {
  try {
    return JSON.parse(readFileSync(join(folder, file), "utf8").replace(/^\uFEFF/, ""));
  } catch (cause) {
    throw new Error(`${file} is not a case file: ${cause.message}`);
  }
}

test("the folder holds case files", () => {
  expect(files, `${folder} has no *.json file`).not.toHaveLength(0);
});

for (const file of files) {
  const { topic, tolerance = 0, cases = [] } = readTopic(file);
  const loadAdapter = adapters[`./adapters/${topic}.ts`];

  describe(file, () => {
    test("has a known topic and some cases", () => {
      expect(loadAdapter, `unknown topic "${topic}"`).toBeDefined();
      expect(cases).not.toHaveLength(0);
    });
    if (!loadAdapter) return;
    for (const { name, given, expect: expected } of cases) {
      test(name, async () => {
        const adapter = await loadAdapter();
        expect(Object.keys(expected), "the case expects nothing").not.toHaveLength(0);
        expect(differences(expected, adapter(given), tolerance)).toEqual([]);
      });
    }
  });
}
