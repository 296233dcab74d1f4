import type { ReactElement } from "react";
import type { Page } from "../play/paging";

type Props = {
  readonly page: Page<unknown>;
  /** What is paged, so that two pagers on one screen have different names. */
  readonly things: string;
  readonly onTurn: (to: number) => void;
};

/** Its buttons wrap round, so that neither is ever disabled under the focus. */
export function Pager({ page, things, onTurn }: Props): ReactElement | null {
  const { number, pages, first, last, total } = page;
  if (pages === 1) return null;
  const [from, to, all] = [first, last, total].map((count) => count.toLocaleString("en"));
  return (
    <div className="row apart">
      <button
        type="button"
        aria-label={`Previous ${things}`}
        onClick={() => onTurn((number + pages - 1) % pages)}
      >
        Previous
      </button>
      <span className="hint" aria-live="polite">{`${from}–${to} of ${all}`}</span>
      <button type="button" aria-label={`Next ${things}`} onClick={() => onTurn((number + 1) % pages)}>
        Next
      </button>
    </div>
  );
}
