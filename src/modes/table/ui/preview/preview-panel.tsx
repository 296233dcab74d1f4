import { type ReactElement, useEffect, useRef } from "react";
import type { ShotAction } from "../../../../activity/shot/state";
import { ActionBar } from "../../../../kit/action-bar";
import { RadioField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { Alert, Status } from "../../../../kit/messages";
import { NumberField } from "../../../../kit/number-field";
import { nudgeOf, usePageKeys } from "../../../../kit/page-keys";
import { PrimaryButton } from "../../../../kit/primary-button";
import { AmmunitionChooser, PartyChooser, WeaponChooser } from "../../../../kit/shot/aiming-form";
import { MAX_LENGTH_INCHES } from "../../../../table/length";
import { countWords } from "../../play/preview/present";
import type { Placing } from "../../play/preview/state";
import { DIAMETERS } from "../../play/preview/step";
import { Aids, PointFields, type PreviewProps } from "./aids";
import { LossPlot } from "./loss-curve";
import { OddsView } from "./odds-view";
import { Searching } from "./searching";
import "./preview.css";

const PLACINGS: Readonly<Record<Placing, string>> = { free: "Free", indirect: "Indirect", direct: "Direct" };
const GUESSED_PLACINGS: Partial<typeof PLACINGS> = { free: "Free", indirect: "Guessed" };
const AT_HAND = [3, 5];
const MOST_ERROR_INCHES = 12;

/** Marks the view as Preview. It repeats the count, for when the panel has scrolled away from it. */
export const PreviewBanner = ({
  panel: { diameter, total, warning },
}: Pick<PreviewProps, "panel">): ReactElement => (
  <div
    className={warning ? "preview-frame danger" : "preview-frame"}
    aria-hidden="true"
    data-caption={
      diameter === null ? "Preview" : `Preview: ${countWords(total)}${warning ? ". Friends!" : ""}`
    }
  />
);

function Counts({ panel: { diameter, total, byUnit, warning, advice } }: PreviewProps): ReactElement {
  const adviceLine = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (advice) adviceLine.current?.scrollIntoView({ block: "nearest" });
  }, [advice]);
  return (
    <Status>
      {diameter !== null && (
        <div className="callout counts">
          <p className="toll">{countWords(total)}</p>
          {warning && <p className="friends-warning">Danger close. {warning}</p>}
          <ul className="hint">
            {byUnit.map(({ unit, name, friend, ...count }) => (
              <li key={unit}>
                {name}
                {friend && " (friends)"}: {countWords(count)}
              </li>
            ))}
          </ul>
        </div>
      )}
      {advice && (
        <p ref={adviceLine} className="callout advice">
          {advice}
        </p>
      )}
    </Status>
  );
}

function TemplateFields({ panel, act }: PreviewProps): ReactElement | null {
  const { placing, diameter, mayResize, guess, error } = panel;
  const lengths = useLengths();
  const resize = (to: number): void => act({ type: "resize", diameter: to });
  if (diameter === null && placing !== "indirect") return null;
  return (
    <div className="fields template-fields">
      {diameter !== null && mayResize && (
        <>
          <RadioField
            label="Template"
            value={diameter}
            options={AT_HAND.map((value) => ({ value, label: lengths.size(value) }))}
            onChange={resize}
          />
          <NumberField label="Diameter" value={diameter} {...DIAMETERS} onChange={resize} />
        </>
      )}
      {placing === "indirect" && (
        <NumberField
          label="Guess"
          value={guess}
          decimals={2}
          least={0.1}
          most={MAX_LENGTH_INCHES}
          onChange={(inches) => act({ type: "guess", inches })}
        />
      )}
      {error && (
        <NumberField
          label="Your usual error"
          value={Math.round(error.inches * lengths.perInch * 10) / 10 / lengths.perInch}
          least={0}
          most={MOST_ERROR_INCHES}
          onChange={(inches) => act({ type: "allowForError", inches })}
        />
      )}
    </div>
  );
}

type Props = PreviewProps & {
  /** Fire has a shot that is waiting for its card, which comes first. */
  readonly isWaiting: boolean;
  readonly onTakeShot: () => void;
};

export function PreviewPanelView({ isWaiting, onTakeShot, ...props }: Props): ReactElement {
  const { panel, act } = props;
  const { placing, placings, curve, hasBestSpot, hasBestShot } = panel;
  const names = panel.aiming.hasModes ? PLACINGS : GUESSED_PLACINGS;
  const declaring = { panel: panel.aiming, act: (action: ShotAction) => act({ type: "declare", action }) };
  const lengths = useLengths();
  usePageKeys((event) => {
    const by = nudgeOf(event, lengths);
    if (by) act({ type: "nudge", by });
    return by !== null;
  });
  const bestSpot = (): void => act({ type: "bestSpot" });
  const bestShot = (): void => act({ type: "bestShot", guessStep: lengths.guessStep });
  const [nextName, next] = panel.mayTakeShot
    ? ([isWaiting ? "Finish the last shot" : "Take shot", onTakeShot] as const)
    : hasBestShot
      ? (["Best shot", bestShot] as const)
      : (["Best spot", bestSpot] as const);
  const other = (name: string, onClick: () => void): ReactElement | false =>
    name !== nextName && (
      <button type="button" onClick={onClick}>
        {name}
      </button>
    );
  return (
    <>
      <PartyChooser {...declaring} of="firer" />
      <PartyChooser {...declaring} of="target" />
      {hasBestSpot && (
        <RadioField
          label="Placing"
          hideLabel
          value={placing}
          options={(Object.keys(names) as Placing[]).map((value) => ({
            value,
            label: names[value] ?? value,
            disabled: !placings.includes(value),
          }))}
          onChange={(placing) => act({ type: "choosePlacing", placing })}
        />
      )}
      {placing === "direct" && <AmmunitionChooser {...declaring} />}
      <TemplateFields {...props} />
      {panel.error && <p className="hint">{panel.error.note}</p>}
      <Counts {...props} />
      {panel.offersLosses && (
        <button type="button" onClick={() => act({ type: "mostLosses" })}>
          Most expected losses
        </button>
      )}
      <Alert>{panel.refusal}</Alert>
      <OddsView panel={panel} />
      {curve && (
        <LossPlot
          curve={curve}
          guess={panel.guess}
          friends={panel.friends}
          onGuess={(inches) => act({ type: "guess", inches })}
        />
      )}
      {placing === "free" && (
        <div className="fields template-place">
          <PointFields at={panel.spot} onChange={(at) => act({ type: "moveTo", at })} />
          <button type="button" onClick={() => act({ type: "centre" })}>
            On target
          </button>
        </div>
      )}
      <Aids {...props} />
      <WeaponChooser {...declaring} />
      {hasBestSpot && (
        <RadioField<0 | 0.5 | 1>
          label="For best placement, a partial counts as"
          value={panel.partialWorth}
          options={[
            { value: 0, label: "0" },
            { value: 0.5, label: "½" },
            { value: 1, label: "1" },
          ]}
          onChange={(worth) => act({ type: "countPartials", worth })}
        />
      )}
      <ActionBar className="best-placement">
        {panel.search && <Searching search={panel.search} act={act} />}
        {hasBestSpot && other("Best spot", bestSpot)}
        {hasBestShot && other("Best shot", bestShot)}
        <PrimaryButton takesFocus={false} onClick={next}>
          {nextName}
        </PrimaryButton>
      </ActionBar>
    </>
  );
}
