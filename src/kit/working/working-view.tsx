import type { ReactElement } from "react";
import { METHOD_NAMES } from "../../activity/working/method";
import type { Working } from "../../activity/working/working";
import "./working.css";

export function WorkingView({ working }: { readonly working: Working }): ReactElement {
  const { words, advice, verdict } = working;
  return (
    <section className="working" aria-label="Working">
      <p>
        <b className="across">{words.across}</b> and <b className="deep">{words.deep}</b> {words.total}
      </p>
      <p>
        <i>{METHOD_NAMES[advice.method]}.</i> {advice.sentence}
      </p>
      {verdict.length > 0 && <p>{verdict.join(" ")}</p>}
    </section>
  );
}
