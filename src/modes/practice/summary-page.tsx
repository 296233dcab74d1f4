import { type ReactElement, useEffect } from "react";
import { DRILL_LIST } from "../../coach/drill-list";
import type { RoundState } from "./play/round";
import { RoundSummary } from "./review/round-summary";

type Props = {
  readonly state: RoundState;
  readonly trouble: string | null;
  readonly onNext: () => void;
  readonly onReplay: () => void;
};

/** The summary of the round that has just ended. */
export default function SummaryPage({ state, trouble, onNext, onReplay }: Props): ReactElement {
  const { id, drill } = state.saved;
  // This entry in the tab's history is now the summary, so a reload or Back finds it. A fresh visit deals a round.
  useEffect(() => history.replaceState({ summary: id }, ""), [id]);
  const dealAgain = (): void => {
    history.replaceState(null, "");
    onNext();
  };
  return (
    <RoundSummary
      played={state}
      trouble={trouble}
      onNext={DRILL_LIST[drill].isShared ? () => location.assign("#/practice") : dealAgain}
      onHere={dealAgain}
      onReplay={onReplay}
    />
  );
}
