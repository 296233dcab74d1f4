import fc from "fast-check";

const TOKENS = [
  '"',
  ",",
  "\n",
  "\0",
  "<",
  "</a>",
  "<![CDATA[",
  "&",
  "<!--",
  "{",
  "[",
  "-",
  "9".repeat(400),
  "1e999",
  "null",
  '"__proto__"',
];
const NESTINGS = [
  ["<a>", "</a>"],
  ["[", "]"],
  ['{"a":', "}"],
  ["(", ")"],
  ["1", " "],
];

const inserted = (bytes, at, text) =>
  Buffer.concat([bytes.subarray(0, at), Buffer.from(text), bytes.subarray(at)]);

/** A sound file after up to three accidents: cut short, a byte changed, a stretch lost, text added, or deep nesting. */
export function damaged(file) {
  const sound = Buffer.from(file);
  const place = fc.noBias(fc.nat(sound.length));
  const accident = fc.oneof(
    place.map((at) => (bytes) => bytes.subarray(0, at)),
    {
      weight: 3,
      arbitrary: fc.tuple(place, fc.nat(255)).map(
        ([at, to]) =>
          (bytes) =>
            bytes.map((byte, index) => (index === at ? to : byte)),
      ),
    },
    fc.tuple(place, fc.nat(40)).map(
      ([at, length]) =>
        (bytes) =>
          Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + length)]),
    ),
    fc.tuple(place, fc.constantFrom(...TOKENS)).map(
      ([at, token]) =>
        (bytes) =>
          inserted(bytes, at, token),
    ),
    fc.tuple(place, fc.constantFrom(...NESTINGS)).map(
      ([at, [open, close]]) =>
        (bytes) =>
          inserted(bytes, at, open.repeat(20_000) + close.repeat(20_000)),
    ),
  );
  return fc
    .array(accident, { minLength: 1, maxLength: 3 })
    .map((accidents) => accidents.reduce((bytes, happen) => happen(bytes), sound));
}
