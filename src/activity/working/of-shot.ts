import type { Lengths } from "../../table/lengths";
import type { Viewpoint } from "../../table/viewpoint";
import { lineOf } from "../order";
import { readingsOf } from "../shot/sequence";
import type { ShotState } from "../shot/state";
import { type Working, workingOf } from "./working";

/** null until the shot is measured. `standing` is where the player stood, if the shot itself does not say. */
export function workingOfShot(
  { table, phase }: ShotState,
  lengths: Lengths,
  standing?: Viewpoint,
): Working | null {
  if (phase.step !== "measured") return null;
  const { order, fired, viewpoint = standing } = phase;
  const [aimed] = fired.aimed;
  return workingOf(
    {
      size: table.size,
      line: lineOf(order),
      firer: order.firer,
      target: order.target,
      toBase: order.mode === "direct",
      guess: order.mode === "indirect" ? order.guess : undefined,
      template: aimed && "diameter" in aimed ? aimed.diameter : order.weapon.blast,
      viewpoint,
      decimals: /\.(\d+)/.exec(readingsOf(order, fired, lengths).truth)?.[1]?.length,
    },
    lengths,
  );
}
