import { rememberLast } from "../../../activity/remember";
import { quoted } from "../../../formats/reading";
import { counted, listed } from "../../../formats/words";
import type { Armoury } from "../../../library/arms/armoury-document";
import { overLimit } from "../../../library/arms/changes";
import { FIELD_LABELS, WEAPON_FIELDS } from "../formats/weapon-fields";
import type { ImportRow, SkippedRow, WeaponImport } from "../formats/weapon-import";
import { type ImportDraft, lacksBlast, listedRows, type RowFilter } from "./import-draft";
import { type ImportPlan, type Outcome, planImport } from "./import-plan";
import { nameMatcher, type Page, pageOf } from "./paging";
import { remarksOn } from "./weapon-form";

export type ImportPanel = ImportDraft & {
  readonly summary: string;
  readonly counts: Readonly<Record<RowFilter, number>>;
  /** Indexes into `found.rows`. */
  readonly rows: Page<number>;
  readonly skipped: Page<SkippedRow>;
  readonly lackingBlast: number;
  readonly plan: ImportPlan;
  readonly addLabel: string;
  readonly canAdd: boolean;
  /** What Add will leave out, or why it cannot be pressed. */
  readonly caution?: string;
};

function outcomeWording(outcome: Outcome | undefined): string | undefined {
  if (outcome?.kind === "renamed") return `The name is taken, so it will be ${quoted(outcome.name)}.`;
  if (outcome?.kind === "replaces") return "Replaces your weapon of this name.";
  return outcome?.kind === "held" ? "Your armoury has it already." : undefined;
}

export const faultsOf = ({ line, checked }: ImportRow, columns: WeaponImport["columns"]): string[] =>
  WEAPON_FIELDS.flatMap((field) => {
    const problem = !checked.ok && checked.problems[field];
    const label = FIELD_LABELS[field].toLowerCase();
    const column = columns?.[field] ? `column ${columns[field]} (${label})` : label;
    return problem ? [`${line ? `Line ${line}, ${column}` : FIELD_LABELS[field]}: ${problem}`] : [];
  });

export function notesOn({ checked, assumed }: ImportRow, outcome: Outcome | undefined): string {
  const { name: takesOurs, ...remarks } = checked.ok ? remarksOn(checked.weapon) : {};
  const assumptions = assumed.map((assumption) => `Assumed: ${assumption}`);
  return [...assumptions, ...Object.values(remarks), outcomeWording(outcome) ?? takesOurs].join(" ").trim();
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
  const nothingNew = plan.adding.length + plan.replacing.length === 0 && plan.outcomes.some(Boolean);
  return nothingNew ? "Your armoury has all of these already." : undefined;
}

const rememberedPlan = rememberLast(planImport);
const rememberedSummary = rememberLast(summaryOf);

export function present(draft: ImportDraft, armoury: Armoury): ImportPanel {
  const { found, show, search, replace } = draft;
  const plan = rememberedPlan(found.rows, draft.unpicked, armoury, replace);
  const matches = nameMatcher(search);
  const skipped =
    show === "everything" || show === "skipped" ? found.skipped.filter(({ name }) => matches(name)) : [];
  const faulty = found.rows.filter((row) => !row.checked.ok).length;
  const tooMany = overLimit({ ...armoury, weapons: [...armoury.weapons, ...plan.adding] });
  const changes = plan.adding.length + plan.replacing.length;
  return {
    ...draft,
    summary: rememberedSummary(found),
    counts: {
      everything: found.rows.length + found.skipped.length,
      faulty,
      assumed: found.rows.filter((row) => row.assumed.length > 0).length,
      skipped: found.skipped.length,
    },
    rows: pageOf(listedRows(draft), draft.page),
    skipped: pageOf(skipped, draft.skippedPage),
    lackingBlast: found.rows.filter(lacksBlast).length,
    plan,
    addLabel: `Add ${counted(changes, "weapon")}`,
    canAdd: changes > 0 && !tooMany,
    caution: tooMany ? `${tooMany} Pick fewer.` : cautionOf(faulty, plan),
  };
}
