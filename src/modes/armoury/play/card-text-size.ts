import type { Card } from "../../../systems/cards/rules/deck";

/** In the card's own ems, as kit/card-face.css lays it out. */
const ROOM = { width: 6.5, height: 9.5, fall: 2.4, damage: 2.4 } as const;
const LARGEST = 0.72;
const LINE_HEIGHT = 1.1;

/** In ems. These err on the wide side, since the font is whichever serif the device has. */
function widthOf(letter: string): number {
  if (/[ijlft.,:;'!]/.test(letter)) return 0.42;
  if (/[mwMW@%]|[^ -ɏ]/u.test(letter)) return 1.05;
  return /\p{Lu}/u.test(letter) ? 0.85 : 0.64;
}

function linesOf(words: readonly number[], width: number): number {
  let [lines, used] = [1, 0];
  for (const word of words) {
    if (used > 0 && used + word > width) [lines, used] = [lines + 1, 0];
    lines += Math.floor(word / width);
    used += (word % width) + 0.32;
  }
  return lines;
}

/** The largest type, in the card's ems, in which all of its text fits. Paper cannot scroll. */
export function cardTextSize({ text = "", damage, direction }: Card): number {
  const height = ROOM.height - (damage || direction ? ROOM.fall : 0) - (damage ? ROOM.damage : 0);
  const paragraphs = text
    .split("\n")
    .map((line) =>
      line.split(" ").map((word) => [...word].reduce((sum, letter) => sum + widthOf(letter), 0)),
    );
  const heightAt = (size: number): number =>
    size * LINE_HEIGHT * paragraphs.reduce((sum, words) => sum + linesOf(words, ROOM.width / size), 0);
  let size = LARGEST;
  while (heightAt(size) > height) size *= 0.96;
  return size;
}
