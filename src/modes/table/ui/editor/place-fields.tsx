import type { ReactElement } from "react";
import { useLengths } from "../../../../kit/lengths";
import { NumberField } from "../../../../kit/number-field";
import type { Placed } from "../../../../table/plane";
import type { EditorAction } from "../../play/editor/state";

export type Act = { readonly act: (action: EditorAction) => void };

type Props = { readonly label: string; readonly value: number; readonly onChange: (inches: number) => void };

/** Its label ends in the player's unit. */
export function LengthField({ label, ...field }: Props): ReactElement {
  return <NumberField label={`${label}, ${useLengths().name === "inches" ? "in" : "cm"}`} {...field} />;
}

export function PlaceFields({ place, act }: Act & { readonly place: Placed }): ReactElement {
  const move = (change: Partial<Placed>): void => act({ type: "place", place: change });
  return (
    <div className="fields">
      <LengthField label="From left" value={place.x} onChange={(x) => move({ x })} />
      <LengthField label="From near" value={place.y} onChange={(y) => move({ y })} />
      <NumberField
        label="Turn, °"
        kind="number"
        value={place.rotation}
        onChange={(rotation) => move({ rotation })}
      />
    </div>
  );
}
