import { readToEnd } from "../../../formats/steps";
import type { Lengths } from "../../../table/lengths";
import {
  checkWeapon,
  NEEDS_A_BLAST,
  restatedFields,
  WEAPON_FIELDS,
  type WeaponFields,
} from "../formats/weapon-fields";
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
  | { readonly type: "readIn"; readonly unit: Lengths }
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

/** The row with some of its fields as the player has typed them. */
function corrected(row: ImportRow, typed: Partial<WeaponFields>, lengths: Lengths): ImportRow {
  const before = restatedFields(row.fields, row.typedIn, lengths);
  const fields = { ...before, ...typed };
  const changed = WEAPON_FIELDS.filter(
    (field) => fields[field] !== before[field] || row.corrected?.includes(field),
  );
  return { ...row, fields, typedIn: lengths, corrected: changed, checked: checkWeapon(fields, lengths) };
}

/** Reads the file again. The player's corrections and picks stay with their rows. */
function inUnit(draft: ImportDraft, unit: Lengths): ImportDraft {
  const again = draft.found.unit && readToEnd(draft.found.unit.readIn(unit));
  if (!again?.ok) return draft;
  const before = new Map(draft.found.rows.map((row) => [row.id, row]));
  const rows = again.value.rows.map((row) => {
    const { corrected: fields = [], typedIn, fields: typed } = before.get(row.id) ?? row;
    return typedIn
      ? corrected(row, Object.fromEntries(fields.map((field) => [field, typed[field]])), typedIn)
      : row;
  });
  const { found } = init(draft.source, { ...again.value, rows });
  const unpicked = new Set([...draft.unpicked].map((at) => draft.found.rows[at]?.id));
  const places = found.rows.flatMap(({ id }, at) => (unpicked.has(id) ? [at] : []));
  return { ...draft, found, unpicked: new Set(places), editing: undefined };
}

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
    case "giveBlast":
      return withRows((row) =>
        lacksBlast(row) ? corrected(row, { blast: action.blast }, action.lengths) : row,
      );
    case "readIn":
      return inUnit(draft, action.unit);
    case "replace":
      return { ...draft, replace: action.replace };
    case "filter":
      return { ...draft, ...action.to, page: 0, skippedPage: 0, editing: undefined };
    case "turn":
      return { ...draft, [action.list]: action.to, editing: undefined };
  }
}
