import { lazy, type ReactElement, Suspense, useLayoutEffect, useRef, useState } from "react";
import { GUESS_LIMITS } from "../../../../coach/dealer/guns";
import { deliberate } from "../../../../kit/gestures";
import { GuessField, useGuess } from "../../../../kit/guess-field";
import { DELETE, Keypad, typed } from "../../../../kit/keypad";
import { useLengths } from "../../../../kit/lengths";
import { Alert } from "../../../../kit/messages";
import { PrimaryButton } from "../../../../kit/primary-button";
import { isTouchScreen } from "../../../../kit/touch";
import type { RoundPanel } from "../../play/round";
import type { PanelAction } from "./panel-action";
import { useKeys } from "./use-keys";

const CallShort = lazy(() => import("./call-short"));

type Act = { readonly act: (action: PanelAction) => void };

type GuessingProps = Act & { readonly panel: Extract<RoundPanel, { step: "guessing" }> };

function Guessing({ panel: { refusal, calledShort }, act }: GuessingProps): ReactElement {
  const guess = useGuess([GUESS_LIMITS.low, GUESS_LIMITS.high]);
  const [shortBy, setShortBy] = useState<number | string | undefined>(calledShort?.inches);
  const [shortProblem, setShortProblem] = useState<string | null>(null);
  const [byTouch] = useState(isTouchScreen);
  const row = useRef<HTMLDivElement>(null);
  // A guess that is still here after Fire was refused, and the next digit starts a new one.
  const wasRefused = useRef(false);
  const fire = (): void => {
    setShortProblem(typeof shortBy === "string" ? shortBy : null);
    if (typeof shortBy === "string") return;
    guess.use((inches) => act({ type: "fire", guess: inches, shortBy }));
    wasRefused.current = true;
    if (!byTouch) row.current?.querySelector("input")?.select();
  };
  const press = (key: string): void => {
    const startsAgain = wasRefused.current && key !== DELETE;
    wasRefused.current = false;
    guess.type(typed(startsAgain ? "" : guess.text, key));
  };
  // A digit goes to the guess wherever the focus has wandered.
  useKeys((key) => {
    if (/^[\d.]$/.test(key)) row.current?.querySelector("input")?.focus();
    return false;
  });
  return (
    <>
      <Alert>{shortProblem ?? guess.problem ?? refusal}</Alert>
      <div className="fire-row" ref={row}>
        <GuessField value={guess.text} onChange={guess.type} inputMode={byTouch ? "none" : "text"} />
        {calledShort && (
          <Suspense>
            <CallShort inches={calledShort.inches} onChange={setShortBy} />
          </Suspense>
        )}
        <PrimaryButton takesFocus={false} onClick={fire}>
          Fire
        </PrimaryButton>
      </div>
      {byTouch && <Keypad onPress={press} />}
    </>
  );
}

type Other = { readonly name: string; readonly hotKey: string; readonly action: PanelAction };

/** The primary action keeps to the right, under the thumb that pressed Fire. */
function Choice({
  name,
  action,
  other,
  act,
}: Act & Omit<Other, "hotKey"> & { readonly other?: Other }): ReactElement {
  const second = useRef<HTMLButtonElement>(null);
  const isCall = action.type === "call";
  useLayoutEffect(() => deliberate(isCall ? second.current : null), [isCall]);
  useKeys((key) => {
    if (key === other?.hotKey) second.current?.click();
    return key === other?.hotKey;
  });
  return (
    <div className="round-choice">
      <PrimaryButton isDeliberate={isCall} onClick={() => act(action)}>
        {name}
      </PrimaryButton>
      {other && (
        <button ref={second} type="button" data-key={other.hotKey} onClick={() => act(other.action)}>
          {other.name}
        </button>
      )}
    </div>
  );
}

const NEXT_SHOT: Other = { name: "Next shot", hotKey: "0", action: { type: "nextShot" } };

export function NextAction({ panel, act }: Act & { readonly panel: RoundPanel }): ReactElement {
  const lengths = useLengths();
  if (panel.step === "guessing")
    // What was typed for another unit or another kind of gun no longer holds.
    return <Guessing key={`${lengths.name} ${Boolean(panel.calledShort)}`} panel={panel} act={act} />;
  if (panel.step === "calling") {
    const hold: Other = { name: panel.names.out, hotKey: "0", action: { type: "call", call: "out" } };
    return <Choice name={panel.names.in} action={{ type: "call", call: "in" }} other={hold} act={act} />;
  }
  if (panel.step === "placed") return <Choice name={panel.goOn} action={{ type: "goOn" }} act={act} />;
  if (panel.step === "resolved" && panel.mayMeasure)
    return <Choice name="Measure" action={{ type: "measure" }} other={NEXT_SHOT} act={act} />;
  return <Choice {...NEXT_SHOT} act={act} />;
}
