import type { Card, DamageTable, Deck } from "../../../systems/cards/rules/deck";
import type { Weapon } from "../../../systems/cards/rules/weapons";
import type { Lengths } from "../../../table/lengths";
import { clamp } from "../../../table/plane";

/** What fits on both A4 and Letter, inside the margins and above the check square. */
export const SHEET_INCHES = { width: 7.2, height: 8.6 } as const;

/** A whole number of the player's unit, and no taller than the sheet's foot. */
export const checkSquareInches = ({ perInch }: Lengths): number => Math.floor(perInch) / perInch;

const GAP_INCHES = 0.2;
const CARDS_A_SHEET = 9;
const WEAPONS_A_SHEET = 20;

/** A template's centre, in inches from the sheet's top left corner. It lies off the sheet for part of a large one. */
export type PrintedTemplate = { readonly diameter: number; readonly x: number; readonly y: number };

export type Sheet = { readonly title: string } & (
  | { readonly kind: "templates" | "part"; readonly templates: readonly PrintedTemplate[] }
  | { readonly kind: "weapons"; readonly things: readonly Weapon[] }
  | { readonly kind: "cards"; readonly things: readonly Card[] }
  | { readonly kind: "damage"; readonly table: DamageTable }
);

/** A template too large for one sheet comes in parts, to be trimmed and taped together. A bare corner is left out. */
function tiled(diameter: number, lengths: Lengths): Sheet[] {
  const { width, height } = SHEET_INCHES;
  const across = Math.ceil((diameter + GAP_INCHES) / width);
  const down = Math.ceil((diameter + GAP_INCHES) / height);
  const centre = (diameter + GAP_INCHES) / 2;
  return Array.from({ length: across * down }, (_, part): Sheet[] => {
    const [row, column] = [Math.floor(part / across), part % across];
    const [x, y] = [centre - column * width, centre - row * height];
    if (Math.hypot(x - clamp(x, 0, width), y - clamp(y, 0, height)) > diameter / 2) return [];
    const title = `${lengths.size(diameter)} template, row ${row + 1} of ${down}, column ${column + 1} of ${across}. Trim to the dashed line, and join.`;
    return [{ kind: "part", title, templates: [{ diameter, x, y }] }];
  }).flat();
}

/** Largest first, in rows, on as few sheets as that needs. */
function packed(diameters: readonly number[]): Sheet[] {
  const sheets: PrintedTemplate[][] = [];
  let row = { left: Infinity, top: Infinity, height: 0 };
  for (const diameter of diameters) {
    const side = diameter + GAP_INCHES;
    if (row.left + side > SHEET_INCHES.width) row = { left: 0, top: row.top + row.height, height: side };
    if (row.top + side > SHEET_INCHES.height) {
      sheets.push([]);
      row = { left: 0, top: 0, height: side };
    }
    sheets.at(-1)?.push({ diameter, x: row.left + side / 2, y: row.top + side / 2 });
    row.left += side;
  }
  return sheets.map((templates) => ({ kind: "templates", title: "Blast templates", templates }));
}

export function templateSheets(diameters: readonly number[], lengths: Lengths): Sheet[] {
  const sorted = [...new Set(diameters)].sort((a, b) => b - a);
  const fits = (diameter: number): boolean => diameter + GAP_INCHES <= SHEET_INCHES.width;
  return [
    ...packed(sorted.filter(fits)),
    ...sorted.filter((diameter) => !fits(diameter)).flatMap((diameter) => tiled(diameter, lengths)),
  ];
}

type Paged<Thing> = { readonly title: string; readonly things: readonly Thing[] };

/** So many things a sheet, with the sheets numbered if there are several. */
function paged<Thing>(title: string, things: readonly Thing[], each: number): Paged<Thing>[] {
  const count = Math.ceil(things.length / each);
  return Array.from({ length: count }, (_, sheet) => ({
    title: count > 1 ? `${title}, sheet ${sheet + 1} of ${count}` : title,
    things: things.slice(sheet * each, (sheet + 1) * each),
  }));
}

export const deckSheets = ({ name, cards, damageTable }: Deck): Sheet[] => [
  ...paged(name, cards, CARDS_A_SHEET).map((page): Sheet => ({ kind: "cards", ...page })),
  { kind: "damage", title: `${name}: how to play it`, table: damageTable },
];

export const weaponSheets = (all: readonly Weapon[]): Sheet[] =>
  paged("Weapon figures", all, WEAPONS_A_SHEET).map((page) => ({ kind: "weapons", ...page }));
