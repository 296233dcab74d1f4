import { readFileSync } from "node:fs";
import fc from "fast-check";
import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { hashOf } from "../../../src/chance/random";
import { withoutControls } from "../../../src/formats/words";
import { readTableFile } from "../../../src/library/tables/read-table-file";
import { writeTableFile } from "../../../src/library/tables/table-file";
import { readTableLink, writeTableLink } from "../../../src/library/tables/table-link";
import { READY_MADE } from "../../../src/systems/cards/ready-made";
import { OUR_DECK } from "../../../src/systems/cards/rules/deck";
import { OUR_WEAPONS } from "../../../src/systems/cards/rules/weapons";
import { RULE_SYSTEMS } from "../../../src/systems/list";
import { BODIES, FIGURE_NAMES } from "../../../src/table/figures";
import { SIDES } from "../../../src/table/table";
import { MATERIALS, TERRAIN_NAMES } from "../../../src/table/terrain";

const OWN = { ...OUR_WEAPONS[12], name: "Hornet’s nest" };
const between = (min, max) => fc.double({ min, max, noNaN: true }).map((value) => value + 0);
const oneOf = (words) => fc.constantFrom(...words);
const record = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const name = fc.string({ unit: "binary", maxLength: 100 }).map(withoutControls);
const mm = between(1, 1000);
const base = fc.oneof(
  record({ shape: oneOf(["round"]), width: mm }),
  record({ shape: oneOf(["rectangle", "oval"]), width: mm, depth: mm }),
);

const anyTable = record({ width: between(12, 240), depth: between(12, 240) }).chain((size) => {
  const placed = { x: between(0, size.width), y: between(0, size.depth), rotation: between(-720, 720) };
  const piece = record(
    {
      kind: oneOf(TERRAIN_NAMES),
      ...placed,
      width: between(0.1, 240),
      depth: between(0.1, 240),
      height: between(0, 48),
    },
    { material: oneOf(MATERIALS) },
  );
  const model = record(
    { figure: oneOf(FIGURE_NAMES), ...placed },
    { base, height: between(0.1, 48), body: oneOf(BODIES), armour: fc.nat(99) },
  );
  const unit = record(
    {
      name,
      side: oneOf(SIDES),
      skill: fc.integer({ min: 1, max: 6 }),
      models: fc.array(model, { minLength: 1 }),
    },
    {
      weapon: oneOf([OWN, ...OUR_WEAPONS].map((weapon) => weapon.name)),
      asl: oneOf([{ kind: "squad", morale: 7 }]),
    },
  );
  return record(
    { name, size: oneOf([size]), terrain: fc.array(piece), units: fc.array(unit), weapons: oneOf([[OWN]]) },
    {
      system: oneOf(RULE_SYSTEMS.map(({ id }) => id)),
      hexSize: oneOf([2, 4]),
      guessedRange: fc.boolean(),
      deck: oneOf([OUR_DECK]),
    },
  );
});

function survives(table) {
  expect(readTableFile(new TextEncoder().encode(writeTableFile(table)))).toEqual({ ok: true, value: table });
  expect(readTableLink(writeTableLink(table))).toEqual({ ok: true, value: table });
}

test("any table survives a file and a link", { timeout: 30_000 }, () =>
  fc.assert(fc.property(anyTable, survives)),
);

test.each(READY_MADE)("$name survives a file and a link", survives);

const crowd = (unitName) =>
  Array.from({ length: 5000 }, (_, at) => ({
    name: unitName,
    side: "red",
    skill: 4,
    models: [{ figure: "orc", x: at / 71, y: at / 113, rotation: at / 7 }],
  }));

test("the largest table survives both", { timeout: 30_000 }, () =>
  survives({ ...READY_MADE[0], terrain: Array(1000).fill(READY_MADE[0].terrain[0]), units: crowd("Orc") }),
);

test("a table of over 2 MB has no link", () => {
  expect(writeTableLink({ ...READY_MADE[0], units: crowd("城".repeat(200)) })).toBeNull();
});

const LINK = writeTableLink(READY_MADE[0]);

test("a link cut short anywhere says so", () => {
  for (let length = 0; length < LINK.length; length += 1)
    expect(readTableLink(LINK.slice(0, length)).problem).toContain("truncated");
});

test("a link with any character changed is refused", () => {
  for (let at = 2; at < LINK.length; at += 1) {
    const changed = `${LINK.slice(0, at)}${LINK[at] === "0" ? "1" : "0"}${LINK.slice(at + 1)}`;
    expect(readTableLink(changed).problem).toMatch(/damaged|truncated/);
  }
});

test("a link wrapped by mail, or followed by punctuation, still opens", () => {
  expect(readTableLink(`${LINK.replace(/.{70}/g, "$&%0D%0A")}).`)).toEqual({
    ok: true,
    value: READY_MADE[0],
  });
});

test("a newer link is refused by name", () => {
  expect(readTableLink(`2${LINK.slice(1)}`).problem).toContain("made by a newer Fall of Shot");
});

test("a small link that unpacks to something huge is refused at the limit", { timeout: 30_000 }, () => {
  const data = Buffer.from(deflateSync(new Uint8Array(30_000_000).fill(32), { level: 1 })).toString(
    "base64url",
  );
  const link = `1.${data}.${hashOf(data).toString(16).padStart(8, "0")}`;
  expect(link.length).toBeLessThan(100_000);
  expect(readTableLink(link).problem).toContain("limit of 2 MB");
});

test("a link made by the first release opens", () => {
  const { value } = readTableLink(
    readFileSync("test/frozen/table-link-1.txt", "utf8").split("#/table/link/")[1],
  );
  expect(value.name).toBe("Danger close");
  expect(value.units[0]).toMatchObject({ name: "Mortar team", models: [{ figure: "mortar", x: 30, y: 4 }] });
});
