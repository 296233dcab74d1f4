import { checkWeapon, NEEDS_A_BLAST, type WeaponFields } from "../formats/weapon-fields";
import type { ImportRow, WeaponImport } from "../formats/weapon-import";
import { nameMatcher } from "./paging";

export const SHOWS = ["everything", "faulty", "assumed", "skipped"] as const;
export type Show = (typeof SHOWS)[number];

export type Preview = {
  /** The file's name. */
  readonly source: string;
  /** Its rows are in the order shown, with the player's corrections. */
  readonly found: WeaponImport;
  readonly unpicked: ReadonlySet<number>;
  /** Whether a row takes the place of the player's weapon of the same name. */
  readonly replace: boolean;
  readonly show: Show;
  readonly search: string;
  readonly page: number;
  readonly skippedPage: number;
  /** The row whose fields are open. */
  readonly editing?: number;
};

export type PreviewAction =
  | { readonly type: "pick"; readonly row: number; readonly picked: boolean }
  | { readonly type: "pickListed"; readonly picked: boolean }
  | { readonly type: "edit"; readonly row?: number }
  | { readonly type: "correct"; readonly row: number; readonly fields: WeaponFields }
  | { readonly type: "giveBlast"; readonly inches: string }
  | { readonly type: "replace"; readonly replace: boolean }
  | { readonly type: "narrow"; readonly show: Show; readonly search: string }
  | { readonly type: "turn"; readonly list: "page" | "skippedPage"; readonly to: number };

/** Rows at fault come first, and keep their place once they are corrected. */
export function init(source: string, found: WeaponImport): Preview {
  const rows = found.rows.toSorted((one, other) => Number(one.checked.ok) - Number(other.checked.ok));
  return {
    source,
    found: { ...found, rows },
    unpicked: new Set(),
    replace: false,
    show: "everything",
    search: "",
    page: 0,
    skippedPage: 0,
  };
}

export const lacksBlast = ({ checked }: ImportRow): boolean =>
  !checked.ok && checked.problems.blast === NEEDS_A_BLAST;

/** The rows that the search and the choice of what to show leave in the list. */
export function listedRows({ found, show, search, editing }: Preview): number[] {
  const matches = nameMatcher(search);
  const shown = (row: ImportRow): boolean =>
    show === "everything" ||
    (show === "faulty" && !row.checked.ok) ||
    (show === "assumed" && row.assumed.length > 0);
  const listed: number[] = [];
  for (const [at, row] of found.rows.entries())
    if (at === editing || (shown(row) && matches(row.fields.name))) listed.push(at);
  return listed;
}

const corrected = (row: ImportRow, fields: WeaponFields): ImportRow => ({
  ...row,
  fields,
  checked: checkWeapon(fields),
});

function withPicks(preview: Preview, rows: readonly number[], picked: boolean): Preview {
  const unpicked = new Set(preview.unpicked);
  for (const row of rows) {
    if (picked) unpicked.delete(row);
    else unpicked.add(row);
  }
  return { ...preview, unpicked };
}

export function step(preview: Preview, action: PreviewAction): Preview {
  const withRows = (change: (row: ImportRow, at: number) => ImportRow): Preview => ({
    ...preview,
    found: { ...preview.found, rows: preview.found.rows.map(change) },
  });
  switch (action.type) {
    case "pick":
      return withPicks(preview, [action.row], action.picked);
    case "pickListed":
      return withPicks(preview, listedRows(preview), action.picked);
    case "edit":
      return { ...preview, editing: action.row };
    case "correct":
      return withRows((row, at) => (at === action.row ? corrected(row, action.fields) : row));
    case "giveBlast":
      return withRows((row) =>
        lacksBlast(row) ? corrected(row, { ...row.fields, blast: action.inches }) : row,
      );
    case "replace":
      return { ...preview, replace: action.replace };
    case "narrow":
      return {
        ...preview,
        show: action.show,
        search: action.search,
        page: 0,
        skippedPage: 0,
        editing: undefined,
      };
    case "turn":
      return { ...preview, [action.list]: action.to, editing: undefined };
  }
}
