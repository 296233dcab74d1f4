import { readdirSync, readFileSync } from "node:fs";
import * as three from "three";
import { expect, test } from "vitest";
import { ELEMENTS } from "../../src/scene/lean-canvas";

// The type checker accepts any three.js class as an element, but only those listed exist when the app runs.
test("the three.js classes written as elements in the scene are listed", () => {
  const written = readdirSync("src/scene", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".tsx"))
    .flatMap((file) => [...readFileSync(`src/scene/${file}`, "utf8").matchAll(/<([a-z])(\w+)/g)])
    .map(([, first, rest]) => first.toUpperCase() + rest)
    .filter((name) => name in three);
  expect(written).not.toEqual([]);
  expect(written.filter((name) => !(name in ELEMENTS))).toEqual([]);
});
