import type { Lengths } from "../../table/lengths";
import type { Viewpoint } from "../../table/viewpoint";
import type { Forecaster } from "../forecaster";
import { lineOf } from "../order";
import { readingsOf } from "../shot/sequence";
import type { ShotState } from "../shot/state";
import { ballVerdict } from "./ball";
import { type Working, workingOf } from "./working";

type Known = {
  /** Where the player stood, if the shot itself does not say. */
  readonly standing?: Viewpoint;
  /** For a weapon that is called short: its odds, and the player's estimate if they gave one apart from the call. */
  readonly forecaster?: Forecaster | undefined;
  readonly estimate?: number | undefined;
};

/** null until the shot is measured. */
export function workingOfShot(
  shot: ShotState,
  lengths: Lengths,
  { standing, forecaster, estimate }: Known = {},
): Working | null {
  const { table, phase } = shot;
  if (phase.step !== "measured") return null;
  const { order, fired, viewpoint = standing } = phase;
  const [aimed] = fired.aimed;
  const working = workingOf(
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
  const verdict = forecaster && ballVerdict(shot, phase, forecaster, lengths, estimate);
  return verdict ? { ...working, verdict } : working;
}
