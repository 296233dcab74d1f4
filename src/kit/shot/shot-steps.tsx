import type { ReactElement } from "react";
import type { AimingPanel } from "../../activity/shot/aiming-panel";
import type { ShotPanel } from "../../activity/shot/panel";
import type { ShotAction } from "../../activity/shot/state";
import { DiceEntry } from "../dice-entry";
import { FireBadge } from "../fire-badge";
import { Status } from "../messages";
import { Portrait } from "../portrait";
import { PrimaryButton } from "../primary-button";
import { AimingForm } from "./aiming-form";
import "./shot.css";

type Props = { readonly panel: ShotPanel; readonly act: (action: ShotAction) => void };

function NextAction({ panel, act }: Props): ReactElement | null {
  const primary = (type: "goOn" | "measure" | "nextShot", name: string): ReactElement => (
    <PrimaryButton onClick={() => act({ type })}>{name}</PrimaryButton>
  );
  if (panel.step === "aiming") return null;
  if (panel.step === "entering") {
    const words = panel.wanted.left && { use: "Use this card", leave: "Draw for me" };
    return (
      <div className="stack">
        <DiceEntry
          key={panel.entered}
          {...words}
          wanted={panel.wanted}
          onRoll={(faces) => act({ type: "roll", faces })}
        />
        {panel.entered > 0 && (
          <button type="button" onClick={() => act({ type: "takeBack" })}>
            Take back
          </button>
        )}
      </div>
    );
  }
  if (panel.step === "placed") return primary("goOn", panel.goOn);
  if (panel.step === "measured" || !panel.mayMeasure) return primary("nextShot", "Next shot");
  return (
    <>
      {primary("measure", "Measure")}
      <button type="button" onClick={() => act({ type: "nextShot" })}>
        Next shot
      </button>
    </>
  );
}

const ReportView = ({ panel }: { readonly panel: Exclude<ShotPanel, AimingPanel> }): ReactElement => (
  <>
    {panel.step === "measured" && (
      <p className="measure">
        <b>True distance {panel.distance}</b> {panel.verdict}
      </p>
    )}
    {panel.story.map((sentence) => (
      <p key={sentence}>{sentence}</p>
    ))}
    {panel.toll && <p className="toll">{panel.toll}</p>}
    {panel.lines.length > 0 && (
      <ul className="result-lines">
        {panel.lines.map(({ under, what, why }) => (
          <li key={what + why} className={under ?? "struck"}>
            {what}. <span className="hint">{why}</span>
          </li>
        ))}
      </ul>
    )}
  </>
);

/** One shot, from declaring it to the next. */
export function ShotSteps({ panel, act }: Props): ReactElement {
  return (
    <>
      {panel.step === "aiming" ? (
        <AimingForm panel={panel} act={act} />
      ) : (
        <>
          <div className="duel">
            <Portrait {...panel.firer} />
            <div>
              <h2>
                {panel.firer.name} at {panel.target.name}
              </h2>
              <p className="hint">
                {panel.hasModes ? (
                  <>
                    <FireBadge fire={panel.weapon.fire} /> {panel.weapon.name}, {panel.mode}
                  </>
                ) : (
                  panel.weapon.name
                )}
              </p>
            </div>
            <Portrait {...panel.target} />
          </div>
          <div className="row even" key={panel.step}>
            <NextAction panel={panel} act={act} />
          </div>
        </>
      )}
      <Status>{panel.step === "aiming" ? null : <ReportView panel={panel} />}</Status>
    </>
  );
}
