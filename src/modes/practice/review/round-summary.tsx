import { type ReactElement, useCallback, useMemo } from "react";
import { feedsFindings } from "../../../coach/record";
import { ChallengeButton } from "../../../kit/challenge-button";
import { useLengths } from "../../../kit/lengths";
import { latestRounds, readDailies } from "../../../library/record/record-history";
import { today } from "../../../platform/download";
import { presentRecentForm } from "../play/progress/recent-form";
import { standingOf } from "../play/review/standing";
import { type Played, summaryOf } from "../play/review/summary";
import { SummaryView } from "../ui/review/summary-view";
import { goTo, retry, shotAddress } from "./addresses";
import { streakOf } from "./daily-streak";
import { useLoaded } from "./use-loaded";

type Props = {
  readonly played: Played;
  readonly trouble?: string | null;
  readonly onNext: () => void;
  /** Deals the drill that is open again, for a button that leads to that very address. */
  readonly onHere?: () => void;
  readonly onReplay?: () => void;
};

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** A round's summary, whether it has just ended or comes from the record. */
export function RoundSummary({ played, trouble = null, onNext, onHere, onReplay }: Props): ReactElement {
  const { saved, isReplay } = played;
  const lengths = useLengths();
  const summary = summaryOf(played, lengths);
  // The record is read again when the round changes.
  const record = useLoaded(useCallback(() => Promise.all([latestRounds(), readDailies()]), [saved]));
  const beyond = useMemo(() => {
    if (!record || isReplay) return null;
    const [{ rounds, isWhole }, dailies] = record;
    return {
      ...standingOf(saved, rounds, isWhole, lengths),
      streak: streakOf(dailies, today()),
      form: feedsFindings(saved.drill) ? presentRecentForm(rounds, lengths, saved) : null,
    };
  }, [record, saved, isReplay, lengths]);
  return (
    <SummaryView
      drill={saved.drill}
      summary={summary}
      beyond={beyond}
      trouble={trouble}
      addressOf={(number) => shotAddress(saved.id, number)}
      onNext={onNext}
      onDrill={(cause) => goTo(`#/practice/weak-spot/${cause}`, onHere)}
      onCopy={copy}
    >
      {summary.misses.length > 0 && (
        <button type="button" data-once onClick={() => retry(summary.misses, onHere)}>
          Retry my misses
        </button>
      )}
      {summary.mayReplay && onReplay && (
        <button type="button" onClick={onReplay}>
          Replay
        </button>
      )}
      <ChallengeButton played={summary.challenge} />
    </SummaryView>
  );
}
