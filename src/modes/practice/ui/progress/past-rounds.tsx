import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { type RecordedRound, releasedPart, shotCountOf } from "../../../../coach/record";
import { counted } from "../../../../formats/words";
import { gradeOf, resultOf } from "../../play/review/grade";
import { titleOf } from "../../play/review/summary";
import "./past-rounds.css";

type Props = {
  /** Oldest first. */
  readonly rounds: readonly RecordedRound[];
  readonly title?: string;
  /** Beside the heading. */
  readonly action?: ReactNode;
  /** What a round shows when it is unfolded. */
  readonly children: (round: RecordedRound) => ReactNode;
};

const PAGE = 8;
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function PastRound({
  round,
  children,
}: { readonly round: RecordedRound } & Pick<Props, "children">): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const result = resultOf(round);
  const grade = result && gradeOf(result);
  const shots = shotCountOf(releasedPart(round));
  return (
    <details className="disclosure past-round" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>
          <b>{titleOf(round)}</b> <span className="hint">{WHEN.format(round.at)}</span>
        </span>
        <span>
          <b>{grade?.name}</b> <span className="hint">{grade?.result ?? `${shots} fired`}</span>
        </span>
      </summary>
      {isOpen && <div className="stack">{children(round)}</div>}
    </details>
  );
}

/** A record's rounds, newest first. Only one page of them is worked out. */
export function PastRounds({ rounds, title = "Past rounds", action, children }: Props): ReactElement | null {
  const listed = useMemo(
    () => rounds.filter((round) => shotCountOf(releasedPart(round)) > 0).reverse(),
    [rounds],
  );
  const [asked, setFirst] = useState(0);
  const first = Math.max(0, Math.min(asked, listed.length - 1));
  const page = listed.slice(first, first + PAGE);
  const [isNewest, isOldest] = [first === 0, first + PAGE >= listed.length];
  const goToDay = (date: string): void => {
    const end = new Date(`${date}T23:59:59.999`).getTime();
    setFirst(date ? listed.filter(({ at }) => at > end).length : 0);
  };
  if (listed.length === 0) return null;
  return (
    <section className="box record-card stack" aria-label={title}>
      <div className="row apart">
        <h2>{title}</h2>
        {action}
      </div>
      <div>
        {page.map((round) => (
          <PastRound key={round.id} round={round}>
            {children}
          </PastRound>
        ))}
      </div>
      {listed.length > PAGE && (
        <div className="row past-pages">
          <button type="button" aria-disabled={isNewest} onClick={() => setFirst(Math.max(0, first - PAGE))}>
            Newer
          </button>
          <button type="button" aria-disabled={isOldest} onClick={() => isOldest || setFirst(first + PAGE)}>
            Older
          </button>
          <span className="hint" aria-live="polite">
            {(first + 1).toLocaleString("en")}–{(first + page.length).toLocaleString("en")} of{" "}
            {counted(listed.length, "round")}
          </span>
          {listed.length > 4 * PAGE && (
            <label className="row hint">
              Go to <input type="date" onChange={(event) => goToDay(event.target.value)} />
            </label>
          )}
        </div>
      )}
    </section>
  );
}
