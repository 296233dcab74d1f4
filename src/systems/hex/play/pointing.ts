import type { SceneEvent } from "../../../activity/stage";
import type { Point } from "../../../table/plane";

/** A click on the table, on a unit or on the ground. With `asTarget` a friend is aimed at, and not taken in hand. */
export type Pointing = {
  readonly type: "point";
  readonly unit: number | null;
  readonly at: Point;
  readonly asTarget: boolean;
};

export const pointing =
  (act: (action: Pointing) => void) =>
  (event: SceneEvent): void => {
    if (event.type !== "pick") return;
    const unit = event.subject.kind === "model" ? event.subject.model.unit : null;
    act({ type: "point", unit, at: event.at, asTarget: event.shift });
  };

export function pointed(event: SceneEvent): Pointing | null {
  if (event.type !== "pick") return null;
  const unit = event.subject.kind === "model" ? event.subject.model.unit : null;
  return { type: "point", unit, at: event.at, asTarget: event.shift };
}
