import { tidyName } from "../../../../formats/words";

export type Profile = {
  readonly name: string;
  readonly typeName: string;
  /** Where it starts in an XML file, from 1. */
  readonly line?: number;
  readonly characteristics: readonly (readonly [name: string, value: string])[];
};

/** A characteristic. `key` is its name with no case, accents or bracket, and `text` is its value in plain marks. */
export type Cell = {
  readonly key: string;
  readonly heading: string;
  readonly value: string;
  readonly text: string;
};

export type ProfileText = {
  readonly name: string;
  readonly cells: readonly Cell[];
  readonly typeTags: readonly string[];
  readonly tags: readonly string[];
  /** The pieces that are too long to be tags. */
  readonly prose: readonly string[];
};

export const NUMBER = String.raw`(?:\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})`;

const TYPE = /^(?:(?:weapon )?type|tipo|typ)$/;
const RULES =
  /^(?:special|(?:special |weapon )?(?:rules?|traits?|keywords?|abilit(?:y|ies))|notes?|reglas especiales|regles speciales|sonderregeln)$/;
export const RATE_OF_FIRE = /\brof\b|rate of fire/;
/** "(BRB-73)" or "(see p. 73)" after a rule: its number is no count, and its words make no prose. */
export const PAGE_REFERENCE =
  /[([](?:see )?(?:(?!min|max|rof)[a-z]{2,4}-|(?:[a-z]{2,12},? )?(?:brb|page|pg|pp?)\.? ?)\d{1,4}(?:-\d{1,4})?[)\]]/g;
const MOST_WEAPONS_A_UNIT = 20;
const MOST_WORDS_IN_A_TAG = 4;

const plain = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/''|’’|[”“″]|(?<=\d)[ -]?(?:inch(?:es)?\b|ins?\b(?! [a-z]{2}))/g, '"')
    .replace(/[–—−]/g, "-")
    .replace(/(?<=\d),(?=\d ?(?:"|cm))/g, ".")
    .trim();

const keyOf = (heading: string): string => tidyName(plain(heading).replace(/[([].*|[.:]/gs, ""));

const piecesOf = (cells: readonly Cell[]): string[] =>
  cells.flatMap(({ text }) =>
    text
      .replace(PAGE_REFERENCE, " ")
      .split(/[,;/\r\n]|\.(?=\s|$)/)
      .map(tidyName)
      .filter(Boolean),
  );

const isProse = (piece: string): boolean =>
  piece.split(" ", MOST_WORDS_IN_A_TAG + 1).length > MOST_WORDS_IN_A_TAG;

const linesOf = (value: string): string[] =>
  value
    .split(/<br ?\/?>|\n/i)
    .map(tidyName)
    .filter(Boolean);

/** Some games list a unit's weapons in its own profile, a line of each column to a weapon. */
export function eachWeaponIn(profile: Profile): readonly Profile[] {
  const column = (key: string): string[] =>
    linesOf(profile.characteristics.find(([heading]) => heading.trim().toLowerCase() === key)?.[1] ?? "");
  const [names, ranges] = [column("weapons"), column("range")];
  if (!names[0] || !ranges[0] || names.length !== ranges.length || names.length > MOST_WEAPONS_A_UNIT)
    return [profile];
  const columns = profile.characteristics.map(([heading, value]) => [heading, linesOf(value)] as const);
  return names.map((name, at) => ({
    ...profile,
    name: /^(?:and|or)$/i.test(name) ? `${names[at - 1]} (${name})` : name,
    characteristics: columns.flatMap(([heading, lines]) =>
      lines.length === names.length ? [[heading, lines[at] ?? ""] as const] : [],
    ),
  }));
}

/** Sorts a profile's characteristics into cells, tags and prose. */
export function textOf({ name, characteristics }: Profile): ProfileText {
  const cells = characteristics.map(([heading, value]) => ({
    key: keyOf(heading),
    heading,
    value,
    text: plain(value),
  }));
  const typeTags = piecesOf(cells.filter(({ key }) => TYPE.test(key)));
  const pieces = piecesOf(cells.filter(({ key }) => RULES.test(key) || RATE_OF_FIRE.test(key)));
  const tags = [...typeTags, ...pieces.filter((piece) => !isProse(piece))];
  return {
    name: tidyName(name),
    cells,
    typeTags,
    // "No blast" must not give one.
    tags: tags.filter((tag) => !/^(?:no|not|non)\b/.test(tag)),
    prose: pieces.filter(isProse),
  };
}

/** The cell of the first key that the profile has. */
export const firstCell = ({ cells }: ProfileText, keys: readonly string[]): Cell | undefined =>
  keys.map((wanted) => cells.find(({ key }) => key === wanted)).find(Boolean);
