import type { ReactElement, ReactNode } from "react";
import { ActionBar } from "../../../kit/action-bar";
import { DiceEntry } from "../../../kit/dice-entry";
import { CheckField } from "../../../kit/fields";
import { Landed } from "../../../kit/in-flight";
import { Alert, Status } from "../../../kit/messages";
import { PrimaryButton } from "../../../kit/primary-button";
import type { PanelProps } from "../../loaded-system";
import type { Forecast, HexPanel, ProcedureReport } from "../play/panel";
import type { HexAction } from "../play/state";
import { HexOdds } from "./odds";
import { Working } from "./working";
import "./hex.css";

type Props = PanelProps<HexAction, HexPanel> & {
  readonly report: ProcedureReport | null;
  readonly forecast: Forecast | null;
  /** Said when there is no report. */
  readonly status?: string;
  /** The buttons that follow a finished report. */
  readonly next: ReactNode;
  /** Other commands, which go above the working and the odds, since those are long. */
  readonly children?: ReactNode;
};

/** What follows a game's own choices: the dice, the report, and how it was all worked out. */
export function Proceedings({ panel, act, report, forecast, status, next, children }: Props): ReactElement {
  const news = report?.news ?? (status ? [status] : []);
  const { working = [], odds = [] } = report ?? forecast ?? {};
  const roll = (faces?: number[]): void => act({ type: "roll", faces });
  return (
    <>
      {report && (
        <>
          <div>
            <h3>{report.title}</h3>
            {report.note && <p className="hint">{report.note}</p>}
          </div>
          <ActionBar>
            <Alert>{panel.refusal}</Alert>
            {report.wanted && panel.ownDice && (
              <DiceEntry key={report.diceSoFar} wanted={report.wanted} onRoll={roll} />
            )}
            {report.wanted && !panel.ownDice && (
              <>
                <PrimaryButton onClick={() => roll()}>Roll</PrimaryButton>
                <p className="hint">Next: {report.wanted.name}.</p>
              </>
            )}
            {!report.wanted && next}
            {report.mayMeasure && <Command act={act} type="measure" label="Measure" />}
          </ActionBar>
        </>
      )}
      <Status>{news.length > 0 ? news.map((line, at) => <p key={at}>{line}</p>) : null}</Status>
      <div className="row apart hex-bar">
        <CheckField
          label="Type in my own dice"
          checked={panel.ownDice}
          onChange={(on) => act({ type: "setOwnDice", on })}
        />
        {panel.mayUndo && <Command act={act} type="undo" label="Take back" />}
      </div>
      {children}
      <Landed>
        <Working newestFirst={Boolean(report?.wanted && report.diceSoFar > 0)} steps={working} />
        <HexOdds groups={odds} />
      </Landed>
    </>
  );
}

type CommandProps<Type> = {
  readonly act: (action: { readonly type: Type }) => void;
  readonly type: Type;
  readonly label: string;
};

/** A button for an action that needs nothing but its name. */
export const Command = <const Type extends string>({
  act,
  type,
  label,
}: CommandProps<Type>): ReactElement => (
  <button type="button" data-once={type === "undo" ? undefined : ""} onClick={() => act({ type })}>
    {label}
  </button>
);
