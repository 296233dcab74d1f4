import type { ReactElement, ReactNode } from "react";
import { ActionBar } from "../../../kit/action-bar";
import { DiceEntry } from "../../../kit/dice-entry";
import { Disclosure } from "../../../kit/disclosure";
import { SelectField } from "../../../kit/fields";
import { Alert, Status } from "../../../kit/messages";
import { PrimaryButton } from "../../../kit/primary-button";
import { DirectionPad } from "../../hex/ui/direction-pad";
import { GameLog } from "../../hex/ui/game-log";
import { HexOdds } from "../../hex/ui/odds";
import { DiceBar, GuessedRangeSwitch } from "../../hex/ui/switches";
import { Working } from "../../hex/ui/working";
import type { AslAction, AslPanel } from "../play";
import { Aiming, MortarOrders } from "./aiming";
import { OtherEvents } from "./other-events";
import "../../hex/ui/hex.css";

type Props<Step = AslPanel["step"]> = {
  readonly panel: Extract<AslPanel, { step: Step }>;
  readonly act: (action: AslAction) => void;
};

function PhaseBar({ panel, act }: Props): ReactElement {
  const offersNext = (panel.step === "aiming" || panel.step === "resolved") && panel.next !== "nextPhase";
  return (
    <div className="row apart hex-bar">
      <h2 aria-live="polite">{panel.clock}</h2>
      {offersNext && (
        <button type="button" title={panel.nextClock} onClick={() => act({ type: "nextPhase" })}>
          Next phase
        </button>
      )}
    </div>
  );
}

const Moving = ({ panel, act }: Props<"moving">): ReactElement => (
  <>
    <SelectField
      label="Moving unit"
      value={panel.mover}
      options={panel.movers}
      onChange={(unit) => act({ type: "chooseFirer", unit })}
    />
    <DirectionPad label="Move one hex" onStep={(direction) => act({ type: "move", direction })} />
    <ActionBar>
      <Alert>{panel.refusal}</Alert>
      <PrimaryButton onClick={() => act({ type: "nextPhase" })}>Next phase</PrimaryButton>
    </ActionBar>
  </>
);

function ShotAction({ panel, act }: Props<"rolling" | "resolved">): ReactElement {
  if (panel.step === "rolling") {
    if (panel.ownDice)
      return (
        <DiceEntry
          key={panel.diceSoFar}
          wanted={panel.wanted}
          onRoll={(faces) => act({ type: "roll", faces })}
        />
      );
    return (
      <>
        <PrimaryButton onClick={() => act({ type: "roll" })}>Roll</PrimaryButton>
        <p className="hint">
          Next: {panel.wanted.name}
          {panel.usesSetDice && ", with the table’s set dice"}.
        </p>
      </>
    );
  }
  return (
    <div className="row even">
      <PrimaryButton onClick={() => act({ type: panel.next })}>
        {panel.next === "nextShot" ? "Next shot" : "Next phase"}
      </PrimaryButton>
      {panel.mayMeasure && (
        <button type="button" onClick={() => act({ type: "measure" })}>
          Measure
        </button>
      )}
    </div>
  );
}

function newsOf(panel: AslPanel): readonly string[] {
  if (panel.step === "aiming") return [];
  return panel.step === "moving" ? (panel.note === panel.refusal ? [] : [panel.note]) : panel.news;
}

/** The phase and the shot in hand. `children` go above the working and the odds, which are long. */
export function AslSteps({ panel, act, children }: Props & { readonly children?: ReactNode }): ReactElement {
  const underway = panel.step === "rolling" || panel.step === "resolved";
  const news = newsOf(panel);
  return (
    <>
      <PhaseBar panel={panel} act={act} />
      {panel.step === "aiming" && <Aiming panel={panel} act={act} />}
      {panel.step === "moving" && <Moving panel={panel} act={act} />}
      {underway && (
        <>
          <div>
            <h3>{panel.title}</h3>
            <p className="hint">{panel.note}</p>
          </div>
          <ActionBar>
            <Alert>{panel.refusal}</Alert>
            <ShotAction panel={panel} act={act} />
          </ActionBar>
        </>
      )}
      <Status>{news.length > 0 ? news.map((line) => <p key={line}>{line}</p>) : null}</Status>
      {children}
      <Working
        newestFirst={panel.step === "rolling" && panel.diceSoFar > 0}
        steps={underway ? panel.working : panel.step === "aiming" ? (panel.forecast?.working ?? []) : []}
      />
      <HexOdds
        groups={
          panel.step === "rolling" ? panel.odds : panel.step === "aiming" ? (panel.forecast?.odds ?? []) : []
        }
      />
    </>
  );
}

/** Mortar fire under ASL: the shot, other orders, the log and the settings. */
export function AslPanelView({ panel, act }: Props): ReactElement {
  const between = panel.step === "aiming" || panel.step === "moving";
  return (
    <>
      <AslSteps panel={panel} act={act}>
        <DiceBar panel={panel} act={act} />
        {panel.step === "aiming" && panel.weapon && (
          <Disclosure title="Opportunity Fire, dismantling, facing">
            <MortarOrders weapon={panel.weapon} act={act} />
          </Disclosure>
        )}
        {between && (
          <Disclosure title="Other fire and rallies">
            <OtherEvents panel={panel} act={act} />
          </Disclosure>
        )}
      </AslSteps>
      <GameLog log={panel.log} onReset={() => act({ type: "restart" })} />
      {between && (
        <Disclosure title="House rule">
          <GuessedRangeSwitch
            on={panel.guessedRange}
            onChange={(on) => act({ type: "setGuessedRange", on })}
          />
        </Disclosure>
      )}
      <p className="hint">
        An unofficial aid. Advanced Squad Leader is published by Multi-Man Publishing, under licence from
        Hasbro.
      </p>
    </>
  );
}
