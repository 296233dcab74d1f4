import { type ReactElement, useEffect, useState } from "react";
import { DRILL_LIST } from "../../coach/drill-list";
import { feedsFindings } from "../../coach/record";
import { useLengths } from "../../kit/lengths";
import { endRound } from "../../library/record/record-store";
import { readRecentForm } from "./coaching";
import type { RecentForm } from "./play/progress/recent-form";
import type { RoundState } from "./play/round";
import { summaryOf } from "./play/round/summary";
import { SummaryView } from "./ui/round/summary-view";

type Props = {
  readonly state: RoundState;
  readonly trouble: string | null;
  readonly onNext: () => void;
  readonly onReplay: () => void;
};

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export default function SummaryPage({ state, trouble, onNext, onReplay }: Props): ReactElement {
  const { saved, isReplay } = state;
  const lengths = useLengths();
  const [form, setForm] = useState<RecentForm | null>(null);
  useEffect(() => {
    // The coach must read this round too, so it waits until the round's shots are released.
    if (feedsFindings(saved.drill) && !isReplay)
      endRound(saved)
        .then(() => readRecentForm(lengths))
        .then(setForm);
  }, [saved, isReplay, lengths]);
  const drill = (cause: string): void => {
    const address = `#/practice/weak-spot/${cause}`;
    if (location.hash === address) onNext();
    else location.assign(address);
  };
  return (
    <SummaryView
      drill={saved.drill}
      summary={summaryOf(state, useLengths())}
      form={form}
      trouble={trouble}
      onNext={DRILL_LIST[saved.drill].isShared ? () => location.assign("#/practice") : onNext}
      onReplay={onReplay}
      onDrill={drill}
      onCopy={copy}
    />
  );
}
