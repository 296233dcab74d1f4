import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** The classes that a stylesheet styles with nothing round them. */
function bareClasses(css) {
  const selectors = css.replace(/\/\*.*?\*\/|\([^()]*\)/gs, "").match(/[^{}]+(?=\{)/g) ?? [];
  const each = selectors.flatMap((list) => list.split(",")).map((selector) => selector.trim());
  return new Set(each.filter((selector) => /^\.[\w-]+$/.test(selector)));
}

// A page's stylesheet stays loaded, so a shared name would make one page look different after a visit to another.
test("no two stylesheets define the same class", () => {
  const homes = new Map();
  for (const path of readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".css")))
    for (const name of bareClasses(readFileSync(`src/${path}`, "utf8")))
      homes.set(name, [...(homes.get(name) ?? []), path]);
  expect(homes.has(".keypad")).toBe(true);
  expect([...homes].filter(([, paths]) => paths.length > 1)).toEqual([]);
});
