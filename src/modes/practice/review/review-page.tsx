import { type ReactElement, useCallback } from "react";
import { DRILL_LIST } from "../../../coach/drill-list";
import { shotCountOf } from "../../../coach/record";
import type { PageProps } from "../../../platform/address";
import { addressOf } from "../ui/round/drill-list";
import { idIn } from "./addresses";
import { CannotReview } from "./cannot-review";
import { readPastRound, subjectOf } from "./past-round";
import { RoundSummary } from "./round-summary";
import { useLoaded } from "./use-loaded";

/** The summary of a round in the record. */
export default function ReviewPage({ rest }: PageProps): ReactElement | null {
  const played = useLoaded(useCallback(() => readPastRound(idIn(rest)), [rest]));
  if (!played) return null;
  const { saved } = played;
  if (shotCountOf(saved) === 0)
    return <CannotReview title="There is no such round" why="It is not in this browser's record." />;
  const subject = subjectOf(saved);
  const again = DRILL_LIST[saved.drill].isShared
    ? addressOf("round")
    : `${addressOf(saved.drill)}${subject ? `/${subject}` : ""}`;
  return <RoundSummary key={saved.id} played={played} onNext={() => location.assign(again)} />;
}
