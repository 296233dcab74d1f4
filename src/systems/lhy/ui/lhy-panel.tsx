import type { ReactElement, ReactNode } from "react";
import { ActionBar } from "../../../kit/action-bar";
import { Disclosure } from "../../../kit/disclosure";
import { optionsOf, RadioField } from "../../../kit/fields";
import { Alert, Status } from "../../../kit/messages";
import { GameLog } from "../../hex/ui/game-log";
import { HexOdds } from "../../hex/ui/odds";
import { DiceBar, GuessedRangeSwitch } from "../../hex/ui/switches";
import { WholeField } from "../../hex/ui/whole-field";
import { Working } from "../../hex/ui/working";
import { Calling } from "./calling";
import { NextAction } from "./next-action";
import type { StepProps } from "./props";
import { Units } from "./units";
import "./lhy.css";

const TASKS = optionsOf(["fire", "units"], { fire: "Call fire", units: "Units" });
const MISSION_LIMITS = [-4, 4] as const;

function TurnBar({ panel, act }: StepProps): ReactElement {
  const between = panel.step === "calling" || panel.step === "units";
  return (
    <div className="row apart hex-bar lhy-turn">
      <h2 aria-live="polite">Turn {panel.turn}</h2>
      {between && (
        <RadioField
          label="This turn"
          hideLabel
          value={panel.step === "calling" ? "fire" : "units"}
          options={TASKS}
          onChange={(task) => act({ type: "chooseTask", task })}
        />
      )}
    </div>
  );
}

/** The turn and whatever is in hand. `children` go above the working and the odds, which are long. */
export function LhySteps({
  panel,
  act,
  children,
}: StepProps & { readonly children?: ReactNode }): ReactElement {
  const report = "news" in panel ? panel : null;
  const details = report ?? (panel.step === "calling" ? panel.forecast : null);
  return (
    <>
      <TurnBar panel={panel} act={act} />
      {panel.step === "empty" && <p>There is nobody on this table to call for fire. Add units in Edit.</p>}
      {panel.step === "calling" && <Calling panel={panel} act={act} />}
      {panel.step === "units" && <Units panel={panel} act={act} />}
      {report && <h3>{report.title}</h3>}
      <Status>{report?.news.length ? report.news.map((line, at) => <p key={at}>{line}</p>) : null}</Status>
      {report && (
        <ActionBar>
          <Alert>{report.refusal}</Alert>
          <NextAction panel={report} act={act} />
        </ActionBar>
      )}
      {panel.step === "calling" && !panel.waits && (
        <button type="button" onClick={() => act({ type: "advance" })}>
          {panel.advance}
        </button>
      )}
      {children}
      <Working newestFirst={panel.step === "rolling"} steps={details?.working ?? []} />
      <HexOdds groups={details?.odds ?? []} />
    </>
  );
}

/** Mortar fire under The Last Hundred Yards: the turn, the log and the settings. */
export const LhyPanelView = ({ panel, act }: StepProps): ReactElement => (
  <>
    <LhySteps panel={panel} act={act}>
      <DiceBar panel={panel} act={act} />
    </LhySteps>
    <GameLog log={panel.log} onReset={() => act({ type: "restart" })} />
    {(panel.step === "calling" || panel.step === "units") && (
      <Disclosure title="House rule and mission">
        <GuessedRangeSwitch on={panel.guessedRange} onChange={(on) => act({ type: "setGuessedRange", on })} />
        <WholeField
          label="Mission’s modifier to HE markers"
          value={panel.missionModifier}
          limits={MISSION_LIMITS}
          onChange={(value) => act({ type: "setMissionModifier", value })}
        />
      </Disclosure>
    )}
    <p className="hint">An unofficial aid. The Last Hundred Yards is published by GMT Games.</p>
  </>
);
