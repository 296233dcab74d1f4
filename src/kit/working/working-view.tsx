import type { ReactElement } from "react";
import { METHOD_NAMES } from "../../activity/working/method";
import type { Working } from "../../activity/working/working";
import "./working.css";

type Props = {
  readonly working: Working;
  /** Whether the method's name leads to its lesson. */
  readonly linksLesson?: boolean;
};

export function WorkingView({ working, linksLesson }: Props): ReactElement {
  const { words, advice, verdict } = working;
  const method = METHOD_NAMES[advice.method];
  return (
    <section className="working" aria-label="Working">
      <p>
        <b className="across">{words.across}</b> and <b className="deep">{words.deep}</b> {words.total}
      </p>
      <p>
        <i>{linksLesson ? <a href={`#/learn/${advice.method}`}>{method}</a> : method}.</i> {advice.sentence}
      </p>
      {verdict.length > 0 && <p>{verdict.join(" ")}</p>}
    </section>
  );
}
