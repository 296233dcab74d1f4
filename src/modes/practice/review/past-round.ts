import type { RecordedRound } from "../../../coach/record";
import { readRound } from "../../../library/record/record-store";
import { dealOf } from "../formats/deal";
import type { ReviewRules } from "../play/review/shot-list";
import type { Played } from "../play/review/summary";
import { loadRules } from "../supplies";

export const subjectOf = ({ shots }: RecordedRound): string | undefined => dealOf(shots[0] ?? {})?.subject;

/** Only a drill on a saved table can lose its rules, with that table. */
export async function rulesOf(round: RecordedRound): Promise<ReviewRules> {
  if (round.drill === "photo" || round.drill === "real-table") return {};
  const rules = await loadRules({ drill: round.drill, subject: subjectOf(round) });
  return rules.ok ? rules.value : { oneTable: true };
}

/** A round of the screen record. One that is not there has no shots. */
export async function readPastRound(id: string): Promise<Played> {
  const saved = await readRound({ id, drill: "round" });
  return { saved, rules: await rulesOf(saved) };
}
