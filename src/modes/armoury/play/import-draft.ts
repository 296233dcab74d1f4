import type { Lengths } from "../../../table/lengths";
import { checkWeapon, NEEDS_A_BLAST, restatedFields, type WeaponFields } from "../formats/weapon-fields";
import type { ImportRow, WeaponImport } from "../formats/weapon-import";
import { nameMatcher } from "./paging";

export const ROW_FILTERS = ["everything", "faulty", "assumed", "skipped"] as const;
export type RowFilter = (typeof ROW_FILTERS)[number];

export type ImportDraft = {
  /** The file's name. */
  readonly source: string;
  /** Its rows are in the order shown, with the player's corrections. */
  readonly found: WeaponImport;
  readonly unpicked: ReadonlySet<number>;
  /** Whether a row takes the place of the player's weapon of the same name. */
  readonly replace: boolean;
  readonly show: RowFilter;
  readonly search: string;
  readonly page: number;
  readonly skippedPage: number;
  /** The row whose fields are open. */
  readonly editing?: number;
};

export type ImportAction =
  | { readonly type: "pick"; readonly row: number; readonly picked: boolean }
  | { readonly type: "pickListed"; readonly picked: boolean }
  | { readonly type: "edit"; readonly row?: number }
  | {
      readonly type: "correct";
      readonly row: number;
      readonly fields: WeaponFields;
      readonly lengths: Lengths;
    }
  | { readonly type: "giveBlast"; readonly blast: string; readonly lengths: Lengths }
  | { readonly type: "replace"; readonly replace: boolean }
  | { readonly type: "filter"; readonly to: { readonly show?: RowFilter; readonly search?: string } }
  | { readonly type: "turn"; readonly list: "page" | "skippedPage"; readonly to: number };

const UNFILTERED = { show: "everything", search: "", page: 0, skippedPage: 0 } as const;

/** Rows at fault come first, and keep their place once they are corrected. */
export function init(source: string, found: WeaponImport): ImportDraft {
  const rows = found.rows.toSorted((one, other) => Number(one.checked.ok) - Number(other.checked.ok));
  return { ...UNFILTERED, source, found: { ...found, rows }, unpicked: new Set(), replace: false };
}

export const lacksBlast = ({ checked }: ImportRow): boolean =>
  !checked.ok && checked.problems.blast === NEEDS_A_BLAST;

/** The rows that the search and the choice of what to show leave in the list. */
export function listedRows({ found, show, search, editing }: ImportDraft): number[] {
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

const corrected = (row: ImportRow, fields: WeaponFields, lengths: Lengths): ImportRow => ({
  ...row,
  fields,
  typedIn: lengths,
  checked: checkWeapon(fields, lengths),
});

function withPicks(draft: ImportDraft, rows: readonly number[], picked: boolean): ImportDraft {
  const unpicked = new Set(draft.unpicked);
  for (const row of rows) {
    if (picked) unpicked.delete(row);
    else unpicked.add(row);
  }
  return { ...draft, unpicked };
}

export function step(draft: ImportDraft, action: ImportAction): ImportDraft {
  const withRows = (change: (row: ImportRow, at: number) => ImportRow): ImportDraft => ({
    ...draft,
    found: { ...draft.found, rows: draft.found.rows.map(change) },
  });
  switch (action.type) {
    case "pick":
      return withPicks(draft, [action.row], action.picked);
    case "pickListed":
      return withPicks(draft, listedRows(draft), action.picked);
    case "edit":
      return { ...draft, editing: action.row };
    case "correct":
      return withRows((row, at) => (at === action.row ? corrected(row, action.fields, action.lengths) : row));
    case "giveBlast": {
      const { blast, lengths } = action;
      return withRows((row) =>
        lacksBlast(row)
          ? corrected(row, { ...restatedFields(row.fields, row.typedIn, lengths), blast }, lengths)
          : row,
      );
    }
    case "replace":
      return { ...draft, replace: action.replace };
    case "filter":
      return { ...draft, ...action.to, page: 0, skippedPage: 0, editing: undefined };
    case "turn":
      return { ...draft, [action.list]: action.to, editing: undefined };
  }
}
