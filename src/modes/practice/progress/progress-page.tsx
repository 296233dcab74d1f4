import { type ReactElement, useEffect, useMemo } from "react";
import { isOnPhoto, type RecordedRound } from "../../../coach/record";
import { useLengths } from "../../../kit/lengths";
import { Alert } from "../../../kit/messages";
import { PrimaryButton } from "../../../kit/primary-button";
import { today } from "../../../platform/download";
import { latestMisses } from "../from-record";
import { endAbandonedRounds } from "../open-round";
import { presentProgress } from "../play/progress/progress";
import { gradeOf, resultWording } from "../play/review/grade";
import { bestRound } from "../play/review/standing";
import { retry } from "../review/addresses";
import { streakOf } from "../review/daily-streak";
import { EmptyRecord } from "../ui/progress/empty-record";
import { PastRounds } from "../ui/progress/past-rounds";
import { ProgressView } from "../ui/progress/progress-view";
import { SpurView, StreakView } from "../ui/review/spurs";
import { PastShots } from "./past-shots";
import { PhotoRecord } from "./photo-record";
import { RecordSection } from "./record-section";
import { StorageNotice } from "./storage-notice";
import { useRecord } from "./use-record";

function Rounds({ rounds }: { readonly rounds: readonly RecordedRound[] }): ReactElement {
  const [best, streak, misses] = useMemo(
    () => [bestRound(rounds), streakOf(rounds, today()), latestMisses(rounds)] as const,
    [rounds],
  );
  const retrying = misses.length > 0 && (
    <button type="button" data-once onClick={() => retry(misses)}>
      Retry my misses
    </button>
  );
  return (
    <>
      <dl className="spurs">
        {best && (
          <SpurView
            spur={{
              label: "Personal best",
              value: resultWording(best),
              detail: `${gradeOf(best).name}, in a round of ten.`,
            }}
          />
        )}
        <StreakView streak={streak} />
      </dl>
      <PastRounds rounds={rounds} action={retrying}>
        {(round) => <PastShots round={round} />}
      </PastRounds>
    </>
  );
}

export default function ProgressPage(): ReactElement {
  const { rounds: stored, warning, reload } = useRecord("screen");
  const [rounds, onPhotos] = useMemo(
    () => [stored?.filter((round) => !isOnPhoto(round)), stored?.filter(isOnPhoto)],
    [stored],
  );
  const lengths = useLengths();
  const progress = useMemo(() => rounds && presentProgress(rounds, "screen", lengths), [rounds, lengths]);
  useEffect(() => {
    if (rounds) endAbandonedRounds(rounds).then((count) => (count > 0 ? reload() : undefined));
  }, [rounds, reload]);
  return (
    <div className="page stack">
      <div className="row record-head">
        <div>
          <h1>Progress</h1>
          <p>{progress?.size ?? "Reading your record…"}</p>
        </div>
        <a className="button" href="#/real-table">
          Real table
        </a>
        <PrimaryButton onClick={() => location.assign("#/practice")}>Practise</PrimaryButton>
      </div>
      <Alert>{warning}</Alert>
      {stored && <StorageNotice hasShots={stored.length > 0} />}
      {stored && rounds && onPhotos && progress && (
        <>
          {progress.shots > 0 ? (
            <ProgressView
              progress={progress}
              onDrill={(cause) => location.assign(`#/practice/weak-spot/${cause}`)}
            >
              <Rounds rounds={rounds} />
            </ProgressView>
          ) : (
            onPhotos.length === 0 && <EmptyRecord notes={progress.notes} />
          )}
          <PhotoRecord rounds={onPhotos} />
          <RecordSection record="screen" rounds={stored} reload={reload} />
        </>
      )}
    </div>
  );
}
