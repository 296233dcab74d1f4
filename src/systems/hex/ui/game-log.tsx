import type { ReactElement } from "react";
import { Disclosure } from "../../../kit/disclosure";
import "./hex.css";

type Props = { readonly log: readonly string[]; readonly onReset: () => void };

export function GameLog({ log, onReset }: Props): ReactElement | null {
  if (log.length === 0) return null;
  return (
    <Disclosure title="Log and reset">
      <ol className="hex-log">
        {log.map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ol>
      <button type="button" onClick={onReset}>
        Reset
      </button>
    </Disclosure>
  );
}
