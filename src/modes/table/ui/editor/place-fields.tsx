import type { ReactElement } from "react";
import { useLengths } from "../../../../kit/lengths";
import { NumberField } from "../../../../kit/number-field";
import type { Placed } from "../../../../table/plane";
import type { EditorAction } from "../../play/editor/state";

export type Act = { readonly act: (action: EditorAction) => void };

type Props = {
  readonly label: string;
  readonly value: number;
  /** Of an inch. A centimetre has one. */
  readonly decimals?: number;
  readonly onChange: (inches: number) => void;
};

/** Its label ends in the player's unit. */
export function LengthField({ label, decimals = 2, ...field }: Props): ReactElement {
  const inInches = useLengths().name === "inches";
  return (
    <NumberField
      label={`${label} (${inInches ? "inches" : "cm"})`}
      decimals={inInches ? decimals : 1}
      {...field}
    />
  );
}

export function PlaceFields({
  place,
  hasFacing,
  act,
}: Act & { readonly place: Placed; readonly hasFacing: boolean }): ReactElement {
  const move = (change: Partial<Placed>): void => act({ type: "place", place: change });
  return (
    <>
      <div className="fields">
        <LengthField label="From left edge" decimals={1} value={place.x} onChange={(x) => move({ x })} />
        <LengthField label="From near edge" decimals={1} value={place.y} onChange={(y) => move({ y })} />
      </div>
      {hasFacing && (
        <NumberField
          label="Degrees turned to the left"
          kind="number"
          decimals={0}
          value={place.rotation}
          onChange={(rotation) => move({ rotation })}
        />
      )}
    </>
  );
}
