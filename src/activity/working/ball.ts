import type { Lengths } from "../../table/lengths";
import type { Forecaster } from "../forecaster";
import { callFor } from "../gunnery";
import { distanceOf } from "../order";
import { type Declared, fieldOf, type ShotState } from "../shot/state";

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

/** For a weapon that carries past its call: whether the ball could have got there, and what the miss cost. */
export function ballVerdict(
  { gunnery, table }: ShotState,
  { order, before }: Declared,
  forecaster: Forecaster,
  lengths: Lengths,
  estimate?: number,
): string[] | null {
  const usual = gunnery.calledShort?.(order.weapon, lengths);
  if (!usual || order.mode !== "indirect") return null;
  const field = fieldOf({ table, fates: before.fates });
  const chanceAt = (guess: number): number =>
    forecaster.odds({ field, order: { ...order, guess }, pile: before.pile }).touchesTarget;
  const distance = distanceOf(order);
  const perfect = callFor(distance, estimate === undefined ? usual.inches : estimate - order.guess);
  const yours = chanceAt(order.guess);
  const missed = order.guess < perfect ? "could not have carried as far as" : "would have flown over";
  const called = distance > perfect ? `${lengths.size(distance - perfect)} short` : "as it is";
  const best = chanceAt(perfect);
  // With both chances at nothing, something other than the range is in the way.
  const fate = yours > 0 ? "could have gone through" : best > 0 ? missed : "could not have hit";
  return [
    `At your call of ${lengths.distance(order.guess)}, the ball ${fate} the target.`,
    `A perfect estimate, called ${called}, hits ${percent(best)} of the time. Yours: ${percent(yours)}.`,
  ];
}
