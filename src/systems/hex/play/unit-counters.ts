import type { Counter } from "../../../activity/stage";
import { type Hex, hexKey } from "../../../table/hexes";

/** A counter that belongs to a unit in `hex`. */
export type UnitCounter = Counter & { readonly hex: Hex };

/** Two still say which unit is which. More would hide the stack. */
const MOST_ALIKE = 2;

/** Many like counters in one hex become one, with their number. */
export function stacked(counters: readonly UnitCounter[]): Counter[] {
  const alike = new Map<string, Counter[]>();
  for (const { hex, ...counter } of counters) {
    const key = `${hexKey(hex)} ${counter.lines.join(" ")} ${counter.tone}`;
    const group = alike.get(key) ?? [];
    group.push(counter);
    alike.set(key, group);
  }
  return [...alike.values()].flatMap((group) =>
    group.length > MOST_ALIKE
      ? group.slice(0, 1).map((first) => ({ ...first, lines: [first.lines.join(" "), `×${group.length}`] }))
      : group,
  );
}
