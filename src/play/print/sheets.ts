import type { Card, DamageTable, Deck } from "../../rules/cards/deck";

/** What fits on both A4 and Letter, inside the margins and above the check square. */
export const SHEET_INCHES = { width: 7.2, height: 8.6 } as const;

const GAP_INCHES = 0.2;
const CARDS_A_SHEET = 9;

/** A template's centre, in inches from the sheet's top left corner. It lies off the sheet for part of a large one. */
export type PrintedTemplate = { readonly diameter: number; readonly x: number; readonly y: number };

export type Sheet = { readonly title: string } & (
  | { readonly kind: "templates"; readonly templates: readonly PrintedTemplate[] }
  | { readonly kind: "cards"; readonly cards: readonly Card[] }
  | { readonly kind: "damage"; readonly table: DamageTable }
);

/** A template too large for one sheet comes in parts, to be taped together. */
function tiled(diameter: number): Sheet[] {
  const across = Math.ceil((diameter + GAP_INCHES) / SHEET_INCHES.width);
  const down = Math.ceil((diameter + GAP_INCHES) / SHEET_INCHES.height);
  const centre = (diameter + GAP_INCHES) / 2;
  return Array.from({ length: across * down }, (_, part) => {
    const [row, column] = [Math.floor(part / across), part % across];
    return {
      kind: "templates",
      title: `Blast template in parts: row ${row + 1} of ${down}, column ${column + 1} of ${across}`,
      templates: [
        { diameter, x: centre - column * SHEET_INCHES.width, y: centre - row * SHEET_INCHES.height },
      ],
    };
  });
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

export function templateSheets(diameters: readonly number[]): Sheet[] {
  const sorted = [...new Set(diameters)].sort((a, b) => b - a);
  const fits = (diameter: number): boolean => diameter + GAP_INCHES <= SHEET_INCHES.width;
  return [...packed(sorted.filter(fits)), ...sorted.filter((diameter) => !fits(diameter)).flatMap(tiled)];
}

export function deckSheets({ name, cards, damageTable }: Deck): Sheet[] {
  const count = Math.ceil(cards.length / CARDS_A_SHEET);
  return [
    ...Array.from(
      { length: count },
      (_, sheet): Sheet => ({
        kind: "cards",
        title: `${name}, sheet ${sheet + 1} of ${count}`,
        cards: cards.slice(sheet * CARDS_A_SHEET, (sheet + 1) * CARDS_A_SHEET),
      }),
    ),
    { kind: "damage", title: `${name}: how to play it`, table: damageTable },
  ];
}
