import { lazy, type ReactElement, type ReactNode, Suspense, useState } from "react";
import { SelectField } from "../../../../kit/fields";
import { Landed } from "../../../../kit/in-flight";
import { Alert, Status } from "../../../../kit/messages";
import { Portrait } from "../../../../kit/portrait";
import type { RoundPanel } from "../../play/round";
import type { Box, RoundParty } from "../../play/round/panel";
import { NextAction } from "./next-action";
import type { PanelAction } from "./panel-action";
import "../../../../kit/shot/shot.css";
import "./round.css";

/** What the two buttons beside the heading unfold. */
const SHEETS = {
  Menu: lazy(() => import("./round-menu")),
  Settings: lazy(() => import("./settings-form")),
};
type Sheet = keyof typeof SHEETS;

type Props = { readonly panel: RoundPanel; readonly act: (action: PanelAction) => void };
export type SheetProps = Props;

/** The heading says which shot this is, and the summary gives every score, so a screen reader skips it. */
const ScoreCard = ({ boxes }: { readonly boxes: readonly Box[] }): ReactElement => (
  <div className="score-card" aria-hidden="true">
    {boxes.map(({ number, when, mark, guess }) => (
      <span key={number} className={when}>
        {mark ?? guess ?? (when === "fired" && "•")}
      </span>
    ))}
  </div>
);

type SideProps = { readonly part: string; readonly party: RoundParty; readonly name: string };

function Side({ part, party, name }: SideProps): ReactElement {
  const [size, shape] = party.base.split(" mm");
  return (
    <div className={`stack round-party ${party.side}`}>
      <Portrait figure={party.figure} side={party.side} />
      <p>
        <span className="round-part">{part}</span> <b>{name}</b>{" "}
        <span className="hint">
          {size} mm<span className="round-shape">{shape} base</span>:{" "}
          <span className="round-ruler">{party.ruler}</span>
        </span>
      </p>
    </div>
  );
}

function TargetChooser({ panel, act }: Props): ReactElement | null {
  if (panel.step !== "guessing" || panel.targets.length === 0) return null;
  const stepper = (by: 1 | -1, name: string, arrow: string): ReactElement => (
    <button
      type="button"
      aria-label={name}
      disabled={panel.target?.survivors === 1}
      onClick={() => act({ type: "stepTarget", by })}
    >
      {arrow}
    </button>
  );
  return (
    <div className="party round-target">
      <SelectField
        label="Target"
        value={panel.target?.unit ?? null}
        options={panel.targets.map(({ unit, name }) => ({ value: unit, label: name }))}
        onChange={(unit) => act({ type: "chooseTarget", unit })}
      />
      <div className="stepper">
        {stepper(-1, "Previous declared model", "‹")}
        {stepper(1, "Next declared model", "›")}
      </div>
    </div>
  );
}

function Report({ panel }: Pick<Props, "panel">): ReactElement | null {
  if (!("story" in panel)) return null;
  return (
    <>
      {panel.verdict && <p className="toll">{panel.verdict}</p>}
      {panel.step === "measured" && (
        <div className="measure row apart round-measure">
          <p>
            <b>{panel.measurement.distance}</b> {panel.measurement.miss}
          </p>
          {panel.measurement.score !== null && (
            <p className="round-score">
              <span className="hint">Score</span> {panel.measurement.score}
            </p>
          )}
        </div>
      )}
      <p>
        {panel.story.join(" ")} <b>{panel.toll}</b>
      </p>
    </>
  );
}

/** The portraits and the table's size come back into view at each step, after a visit to the settings. */
function backToTop(action: HTMLElement | null): void {
  action?.closest(".panel")?.scrollTo({ top: 0 });
}

export function RoundPanelView({
  panel,
  act,
  trouble,
  working,
}: Props & { readonly trouble: string | null; readonly working: ReactNode }): ReactElement {
  const { firer, target } = panel;
  const isAiming = panel.step === "guessing" || panel.step === "calling";
  const advice = isAiming && (panel.briefing ?? (panel.step === "guessing" && panel.calledShort?.why));
  const moment = `${panel.shotKey} ${panel.step}`;
  // A sheet folds away when the shot moves on.
  const [unfolded, setUnfolded] = useState<{ readonly sheet: Sheet; readonly moment: string } | null>(null);
  if (unfolded && unfolded.moment !== moment) setUnfolded(null);
  const Unfolded = unfolded && SHEETS[unfolded.sheet];
  const toggle = (sheet: Sheet): ReactElement => (
    <button
      type="button"
      className="quiet"
      aria-expanded={unfolded?.sheet === sheet}
      onClick={() => setUnfolded(unfolded?.sheet === sheet ? null : { sheet, moment })}
    >
      {sheet}
    </button>
  );
  return (
    <>
      <div className="round-heading">
        <h2>
          {panel.title} <span className="hint">{panel.count}</span>
        </h2>
        {toggle("Menu")}
        {toggle("Settings")}
        <a href="#/progress">Progress</a>
        <Landed>
          <ScoreCard boxes={panel.boxes} />
        </Landed>
      </div>
      {Unfolded && (
        <section className="stack round-sheet" aria-label={unfolded.sheet}>
          <Suspense>
            <Unfolded panel={panel} act={act} />
          </Suspense>
        </section>
      )}
      <div className="round-parties">
        {firer && <Side part={panel.firerWord} party={firer} name={panel.weapon} />}
        {target && <Side part="Target" party={target} name={target.name} />}
        <p className="hint">
          {panel.table}
          {panel.unrated && <span className="unrated"> {panel.unrated}</span>}
        </p>
      </div>
      {panel.step === "calling" && <p className="toll">{panel.question}</p>}
      {advice && (
        <p className="briefing round-advice">
          {advice} {panel.settings.isNew && <a href="#/learn">Or take the short course.</a>}
        </p>
      )}
      <TargetChooser panel={panel} act={act} />
      <div className="next-action stack round-action" key={moment} ref={backToTop}>
        <NextAction panel={panel} act={act} />
      </div>
      <Status>{"story" in panel ? <Report panel={panel} /> : null}</Status>
      <Landed>
        {working}
        {!isAiming && panel.briefing && <p className="briefing">{panel.briefing}</p>}
      </Landed>
      <Alert>{trouble}</Alert>
    </>
  );
}
