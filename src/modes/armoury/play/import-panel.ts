import { rememberLast } from "../../../activity/remember";
import { quoted } from "../../../formats/reading";
import { counted, listed } from "../../../formats/words";
import type { Armoury } from "../../../library/arms/armoury-document";
import { overLimit } from "../../../library/arms/changes";
import type { Weapon } from "../../../systems/cards/rules/weapons";
import { FIELD_LABELS, type FieldNotes, WEAPON_FIELDS, type WeaponFields } from "../formats/weapon-fields";
import type { ImportRow, SkippedRow, WeaponImport } from "../formats/weapon-import";
import { type Fate, type ImportPlan, planImport } from "./import-plan";
import { lacksBlast, listedRows, type Preview, type Show } from "./import-preview";
import { nameMatcher, type Page, pageOf } from "./paging";
import { remarksOn } from "./weapon-form";

export type PreviewRow = {
  readonly index: number;
  readonly name: string;
  readonly fields: WeaponFields;
  /** Absent while the row is at fault. */
  readonly weapon?: Weapon;
  readonly picked: boolean;
  readonly editing: boolean;
  readonly problems: FieldNotes;
  readonly remarks: FieldNotes;
  /** The problems with their line and column. */
  readonly faults: readonly string[];
  readonly notes: readonly string[];
};

export type ImportPanel = {
  readonly source: string;
  readonly summary: string;
  readonly notes: readonly string[];
  readonly show: Show;
  readonly search: string;
  readonly counts: Readonly<Record<Show, number>>;
  readonly rows: Page<PreviewRow>;
  readonly skipped: Page<SkippedRow>;
  readonly lackingBlast: number;
  readonly replace: boolean;
  readonly plan: ImportPlan;
  readonly addLabel: string;
  readonly canAdd: boolean;
  /** What Add will leave out, or why it cannot be pressed. */
  readonly caution?: string;
};

function fateWording(fate: Fate | undefined): string[] {
  if (fate?.kind === "renamed") return [`The name is taken, so it will be ${quoted(fate.name)}.`];
  if (fate?.kind === "replaces") return ["Replaces your weapon of this name."];
  return fate?.kind === "held" ? ["Your armoury has it already."] : [];
}

export const faultsOf = ({ line, checked }: ImportRow, columns: WeaponImport["columns"]): string[] =>
  WEAPON_FIELDS.flatMap((field) => {
    const problem = !checked.ok && checked.problems[field];
    const label = FIELD_LABELS[field].toLowerCase();
    const column = columns?.[field] ? `column ${columns[field]} (${label})` : label;
    return problem ? [`Line ${line}, ${column}: ${problem}`] : [];
  });

function previewRow(preview: Preview, plan: ImportPlan, row: ImportRow, index: number): PreviewRow {
  const weapon = row.checked.ok ? row.checked.weapon : undefined;
  const remarks = weapon ? remarksOn(weapon) : {};
  const fate = fateWording(plan.fates[index]);
  const { name: takesOurs, ...otherRemarks } = remarks;
  return {
    index,
    name: row.fields.name.trim().slice(0, 200) || `Line ${row.line}`,
    fields: row.fields,
    weapon,
    picked: weapon !== undefined && !preview.unpicked.has(index),
    editing: preview.editing === index,
    problems: row.checked.ok ? {} : row.checked.problems,
    remarks,
    faults: faultsOf(row, preview.found.columns),
    notes: [
      ...row.assumed.map((assumption) => `Assumed: ${assumption}`),
      ...Object.values(otherRemarks),
      ...(fate.length === 0 && takesOurs ? [takesOurs] : fate),
    ],
  };
}

function summaryOf({ rows, skipped, repeats }: WeaponImport): string {
  const kinds = (["D", "I", "DI"] as const).flatMap((fire) => {
    const count = rows.filter(
      (row) => (row.checked.ok ? row.checked.weapon : row.fields).fire === fire,
    ).length;
    return count > 0 ? [`${count.toLocaleString("en")} ${fire}`] : [];
  });
  return [
    rows.length === 0
      ? "No weapons read."
      : `${counted(rows.length, "weapon")} read${kinds.length > 0 ? `: ${listed(kinds)}` : ""}.`,
    ...(skipped.length > 0 ? [`${skipped.length.toLocaleString("en")} skipped.`] : []),
    ...(repeats > 0 ? [`${counted(repeats, "repeat")} merged.`] : []),
  ].join(" ");
}

function cautionOf(faulty: number, plan: ImportPlan): string | undefined {
  if (faulty > 0)
    return `${counted(faulty, "row")} will be left out unless you correct ${faulty === 1 ? "it" : "them"}.`;
  const nothingNew = plan.adding.length + plan.replacing.length === 0 && plan.fates.some(Boolean);
  return nothingNew ? "Your armoury has all of these already." : undefined;
}

const rememberedPlan = rememberLast(planImport);
const rememberedSummary = rememberLast(summaryOf);

export function present(preview: Preview, armoury: Armoury): ImportPanel {
  const { source, found, show, search, replace } = preview;
  const plan = rememberedPlan(found.rows, preview.unpicked, armoury, replace);
  const page = pageOf(listedRows(preview), preview.page);
  const matches = nameMatcher(search);
  const skipped =
    show === "everything" || show === "skipped" ? found.skipped.filter(({ name }) => matches(name)) : [];
  const faulty = found.rows.filter((row) => !row.checked.ok).length;
  const tooMany = overLimit({ ...armoury, weapons: [...armoury.weapons, ...plan.adding] });
  const changes = plan.adding.length + plan.replacing.length;
  return {
    source,
    summary: rememberedSummary(found),
    notes: found.notes,
    show,
    search,
    counts: {
      everything: found.rows.length + found.skipped.length,
      faulty,
      assumed: found.rows.filter((row) => row.assumed.length > 0).length,
      skipped: found.skipped.length,
    },
    rows: {
      ...page,
      items: page.items.flatMap((index) => {
        const row = found.rows[index];
        return row ? [previewRow(preview, plan, row, index)] : [];
      }),
    },
    skipped: pageOf(skipped, preview.skippedPage),
    lackingBlast: found.rows.filter(lacksBlast).length,
    replace,
    plan,
    addLabel: `Add ${counted(changes, "weapon")}`,
    canAdd: changes > 0 && !tooMany,
    caution: tooMany ? `${tooMany} Pick fewer.` : cautionOf(faulty, plan),
  };
}
