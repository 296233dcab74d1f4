import type { ReactElement } from "react";
import { optionsOf, RadioField } from "../../../../kit/fields";
import { Portrait } from "../../../../kit/portrait";
import { sameData } from "../../../../table/changes";
import { FIGURE_NAMES, FIGURES } from "../../../../table/figures";
import { SIDE_NAMES, SIDES } from "../../../../table/table";
import { TERRAIN, TERRAIN_NAMES } from "../../../../table/terrain";
import type { EditorPanel } from "../../play/editor/present";
import type { Hand } from "../../play/editor/state";
import { PiecePicture } from "./piece-picture";
import type { Act } from "./place-fields";

export const handName = (hand: Hand): string =>
  hand.type === "addUnit" ? FIGURES[hand.figure].label : TERRAIN[hand.kind].label;

const OFFERED = {
  units: FIGURE_NAMES.map((figure): Hand => ({ type: "addUnit", figure })),
  terrain: TERRAIN_NAMES.map((kind): Hand => ({ type: "addPiece", kind })),
};

type Props = Act & Pick<EditorPanel, "hand" | "side"> & { readonly of: keyof typeof OFFERED };

export const Palette = ({ of, hand, side, act }: Props): ReactElement => (
  <>
    {of === "units" && (
      <RadioField
        label="Side of new units"
        hideLabel
        value={side}
        options={optionsOf(SIDES, SIDE_NAMES)}
        onChange={(side) => act({ type: "chooseSide", side })}
      />
    )}
    <div className="palette">
      {OFFERED[of].map((each) => (
        <button
          key={handName(each)}
          type="button"
          aria-pressed={sameData(each, hand)}
          onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
          onClick={({ detail: clicks }) => {
            act({ type: "take", hand: each });
            // A key cannot point, so it sets the thing down on clear ground, for the arrows to move.
            if (clicks === 0) act(each);
          }}
        >
          {each.type === "addUnit" ? (
            <Portrait figure={each.figure} side={side} />
          ) : (
            <PiecePicture kind={each.kind} />
          )}
          {handName(each)}
        </button>
      ))}
    </div>
  </>
);
