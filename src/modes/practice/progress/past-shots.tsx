import { type ReactElement, useCallback } from "react";
import { type RecordedRound, shotCountOf } from "../../../coach/record";
import { counted } from "../../../formats/words";
import { useLengths } from "../../../kit/lengths";
import { marksOf, rowsOf } from "../play/review/shot-list";
import { shotAddress, summaryAddress } from "../review/addresses";
import { rulesOf } from "../review/past-round";
import { useLoaded } from "../review/use-loaded";
import { ShotTable } from "../ui/review/shot-table";

/** A screen round's shots, unfolded in Progress. */
export function PastShots({ round }: { readonly round: RecordedRound }): ReactElement | null {
  const lengths = useLengths();
  const rules = useLoaded(useCallback(() => rulesOf(round), [round]));
  if (!rules) return null;
  const marks = marksOf(round, rules, lengths);
  const hidden = shotCountOf(round) - marks.length;
  return (
    <>
      {marks.length > 0 && (
        <ShotTable
          rows={rowsOf(round, rules, lengths)}
          marks={marks}
          addressOf={(number) => shotAddress(round.id, number)}
        />
      )}
      {hidden > 0 && (
        <p className="hint">Not shown: {counted(hidden, "shot")}, sealed or not yet measured.</p>
      )}
      <a className="button" href={summaryAddress(round.id)}>
        Summary
      </a>
    </>
  );
}
