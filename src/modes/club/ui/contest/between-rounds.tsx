import type { ReactElement } from "react";
import { SelectField } from "../../../../kit/fields";
import { PrimaryButton } from "../../../../kit/primary-button";
import type { ContestPanel, MeasuredPanel } from "../../play/contest";
import type { ContestProps } from "./players";

type Props = Pick<ContestProps, "act"> & { readonly panel: ContestPanel & MeasuredPanel };

export function BetweenRounds({ panel, act }: Props): ReactElement {
  const { next, showing, past, round, screen } = panel;
  const isBoardUp = showing === "leaderboard";
  return (
    <>
      {next && (
        <PrimaryButton onClick={() => act({ type: next })}>
          {next === "finish" ? "Show the podium" : "Next round"}
        </PrimaryButton>
      )}
      {!next && showing !== null && (
        <PrimaryButton onClick={() => act({ type: "show", showing: null })}>Show the podium</PrimaryButton>
      )}
      <div className="row even">
        <button
          type="button"
          aria-pressed={isBoardUp}
          onClick={() => act({ type: "show", showing: isBoardUp ? null : "leaderboard" })}
        >
          Leaderboard
        </button>
        {next !== "finish" && (
          <button type="button" onClick={() => act({ type: next ? "finish" : "playOn" })}>
            {next ? "Finish now" : "Play on"}
          </button>
        )}
      </div>
      {past.length > (next ? 1 : 0) && (
        <SelectField
          label="Look back at"
          value={screen.poster ? null : round}
          options={past.map((value) => ({ value, label: `Round ${value + 1}` }))}
          onChange={(index) => act({ type: "show", showing: index })}
        />
      )}
    </>
  );
}
