import { type ReactElement, useCallback, useMemo } from "react";
import type { RecordedRound } from "../../../coach/record";
import { type Reading, read } from "../../../formats/reading";
import { useLengths } from "../../../kit/lengths";
import { fetchWorking, useWorking } from "../../../kit/working/use-working";
import type { PageProps } from "../../../platform/address";
import { OnTable } from "../../../scene/on-table";
import { marksOf, type ReviewRules, shotToReopen } from "../play/review/shot-list";
import { titleOf } from "../play/review/summary";
import { present, type RoundState } from "../play/round";
import { reopenShot } from "../reopen-shot";
import { ReopenedPanel } from "../ui/review/reopened-panel";
import { idIn, shotAddress, summaryAddress } from "./addresses";
import { CannotReview } from "./cannot-review";
import { readPastRound } from "./past-round";
import { useLoaded } from "./use-loaded";

type Reopened = { readonly round: RecordedRound; readonly rules: ReviewRules; readonly state: RoundState };

async function reopen(address: string): Promise<Reading<Reopened>> {
  const [number, id = ""] = address.split("/");
  const { saved: round, rules } = await readPastRound(idIn(id));
  const shot = shotToReopen(round, rules, Number(number));
  const state = shot.ok ? await reopenShot(round, shot.value) : shot;
  if (!state.ok) return state;
  // If it came after the panel, it would push the next action from under the pointer.
  if (state.value.shot) await fetchWorking(state.value.shot.gunnery);
  return read({ round, rules, state: state.value });
}

function Shot({ round, rules, state }: Reopened): ReactElement {
  const lengths = useLengths();
  const { stage, panel } = useMemo(() => present(state, lengths), [state, lengths]);
  const worked = useWorking(stage, state.shot, state.saved.shots[0]?.guess);
  return (
    <OnTable stage={worked.stage} title="Review">
      <ReopenedPanel
        title={titleOf(round)}
        number={state.saved.number}
        marks={marksOf(round, rules, lengths)}
        panel={panel}
        addressOf={(number) => shotAddress(round.id, number)}
        summary={summaryAddress(round.id)}
      >
        {worked.working}
      </ReopenedPanel>
    </OnTable>
  );
}

/** A recorded shot on its table, from where the player stood. */
export default function ShotPage({ rest }: PageProps): ReactElement {
  const reopened = useLoaded(useCallback(() => reopen(rest), [rest]));
  if (!reopened) return <p className="page hint setting-up">Setting up the table…</p>;
  if (!reopened.ok) return <CannotReview title="This shot cannot be reopened" why={reopened.problem} />;
  return <Shot {...reopened.value} />;
}
