import type { ReactElement } from "react";
import { NumberField } from "../../../../kit/number-field";
import type { Placed } from "../../../../table/plane";
import type { EditorAction } from "../../play/editor/state";

export type Act = { readonly act: (action: EditorAction) => void };

export function PlaceFields({ place, act }: Act & { readonly place: Placed }): ReactElement {
  const move = (change: Partial<Placed>): void => act({ type: "place", place: change });
  return (
    <div className="fields">
      <NumberField label="From left, in" value={place.x} onChange={(x) => move({ x })} />
      <NumberField label="From near, in" value={place.y} onChange={(y) => move({ y })} />
      <NumberField
        label="Turn, °"
        kind="number"
        value={place.rotation}
        onChange={(rotation) => move({ rotation })}
      />
    </div>
  );
}
