import type { ReactElement } from "react";
import { Disclosure } from "../../../kit/disclosure";
import { FireBadge } from "../../../kit/fire-badge";
import { Status } from "../../../kit/messages";
import { Portrait } from "../../../kit/portrait";
import { PrimaryButton } from "../../../kit/primary-button";
import type { ShotAction, ShotPanel } from "../play";
import { AimingForm } from "./aiming-form";
import { OwnLuck } from "./own-luck";
import { ShotReport } from "./shot-report";
import { ShotSettingsForm } from "./shot-settings";
import "./shot.css";

type Props = { readonly panel: ShotPanel; readonly act: (action: ShotAction) => void };

function NextAction({ panel, act }: Props): ReactElement | null {
  const primary = (type: "drawCard" | "measure" | "nextShot", name: string): ReactElement => (
    <PrimaryButton onClick={() => act({ type })}>{name}</PrimaryButton>
  );
  if (panel.step === "aiming") return null;
  if (panel.step === "entering") return <OwnLuck panel={panel} act={act} />;
  if (panel.step === "placed") return primary("drawCard", "Draw card");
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
                <FireBadge fire={panel.weapon.fire} /> {panel.weapon.name}, {panel.mode}
              </p>
            </div>
            <Portrait {...panel.target} />
          </div>
          <div className="row even" key={panel.step}>
            <NextAction panel={panel} act={act} />
          </div>
        </>
      )}
      <Status>{panel.step === "aiming" ? null : <ShotReport panel={panel} />}</Status>
    </>
  );
}

/** A game under the card rules: the shot, the log and the settings. */
export function ShotPanelView({ panel, act }: Props): ReactElement {
  const { log, deck } = panel;
  return (
    <>
      <ShotSteps panel={panel} act={act} />
      {log.length > 0 && (
        <section className="shot-log stack" aria-label="Log">
          <div className="row">
            <h3 className="grow">Log</h3>
            <button type="button" onClick={() => act({ type: "reset" })}>
              Reset
            </button>
          </div>
          <ol reversed>
            {log
              .map((line, index) => ({ line, number: index + 1 }))
              .toReversed()
              .map(({ line, number }) => (
                <li key={number}>{line}</li>
              ))}
          </ol>
        </section>
      )}
      <Disclosure title="Rules and deck">
        <p className="hint">
          {deck.name}: {deck.left} of {deck.size} cards left.
        </p>
        <ShotSettingsForm
          settings={panel.settings}
          onChange={(settings) => act({ type: "settle", settings })}
        />
      </Disclosure>
    </>
  );
}
