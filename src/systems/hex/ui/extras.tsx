import type { ReactElement, ReactNode } from "react";
import { Disclosure } from "../../../kit/disclosure";
import { CheckField } from "../../../kit/fields";
import { Landed } from "../../../kit/in-flight";
import type { PanelProps } from "../../loaded-system";
import type { HexPanel } from "../play/panel";
import type { HexAction } from "../play/state";

type Props = PanelProps<HexAction, HexPanel> & {
  /** Heads the settings, which are put away while something is underway. */
  readonly title: string | null;
  readonly credit: string;
  readonly children?: ReactNode;
};

export const HexExtras = ({ panel, act, title, credit, children }: Props): ReactElement => (
  <>
    {title && (
      <Disclosure title={title}>
        <CheckField
          label="Guessed range (our house rule)"
          checked={panel.guessedRange}
          onChange={(on) => act({ type: "setGuessedRange", on })}
        />
        <p className="hint">
          The game itself has no guessing. The grid, the range and the odds stay hidden until you have
          guessed, from hex centre to hex centre. The hex under your guess is attacked, whoever is in it, and
          there is no taking it back.
        </p>
        {children}
      </Disclosure>
    )}
    <Landed>
      {panel.log.length > 0 && (
        <section className="stack" aria-label="Log">
          <h3>Log</h3>
          <ol className="hex-log" reversed>
            {panel.log.map((line, at) => <li key={at}>{line}</li>).toReversed()}
          </ol>
        </section>
      )}
    </Landed>
    <p className="hint">An unofficial aid. {credit}</p>
  </>
);
