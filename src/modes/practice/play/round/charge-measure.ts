import type { Charge } from "../../../../activity/charge";
import type { Label, Line, Stage } from "../../../../activity/stage";
import type { Lengths } from "../../../../table/lengths";
import { along, directionOf, middleOf, minus, type Point, turned } from "../../../../table/plane";
import { closeLook } from "../../../../table/viewpoint";
import { callFigures } from "./verdicts";

const ARC_STEPS = 8;

/** The wheel and the move in figures that add up to the distance as it is shown. A wheel that shows as nothing is none. */
export function chargeFigures(
  charge: Charge,
  lengths: Lengths,
): { wheel: string | null; move: string; whole: string } {
  const whole = callFigures({ guess: charge.reach, distance: charge.distance }, lengths).distance;
  const decimals = /\.(\d+)/.exec(whole)?.[1]?.length ?? 1;
  const wheel = lengths.distance(charge.wheel?.inches ?? 0, decimals);
  const rest = (Number.parseFloat(whole) - Number.parseFloat(wheel)) / lengths.perInch;
  return {
    wheel: Number.parseFloat(wheel) > 0 ? wheel : null,
    move: lengths.distance(rest, decimals),
    whole,
  };
}

/** The outer corner's arc, and the front edge as it lies after the wheel. */
function wheelLines({ pivot, from, to, degrees }: NonNullable<Charge["wheel"]>): Line[] {
  const at = (step: number): Point =>
    along(pivot, turned(minus(from, pivot), (degrees * step) / ARC_STEPS), 1);
  const arc = Array.from(
    { length: ARC_STEPS },
    (_, step): Line => ({
      id: `wheel ${step}`,
      from: at(step),
      to: at(step + 1),
      style: "thread",
      tone: "warning",
    }),
  );
  return [...arc, { id: "wheeled front", from: pivot, to, style: "dashed", tone: "warning" }];
}

/** Measure lays out the wheel and the move, with the chargers' ghosts in contact. */
export function withChargeMeasured(stage: Stage, charge: Charge, eye: Point, lengths: Lengths): Stage {
  const { wheel, move, inContact } = charge;
  const figures = chargeFigures(charge, lengths);
  const middle = { ...middleOf([move.from, move.to]), z: 0 };
  const labels: Label[] = [{ id: "move", at: middle, text: `Move ${figures.move}`, tone: "truth" }];
  if (wheel && figures.wheel)
    labels.push({ id: "wheel", at: { ...wheel.to, z: 0 }, text: `Wheel ${figures.wheel}`, tone: "warning" });
  const close = closeLook(middle, directionOf(eye, middle), charge.distance + 16);
  return {
    ...stage,
    tapes: [{ id: "truth", from: move.from, to: move.to, tone: "truth" }],
    lines: wheel ? wheelLines(wheel) : [],
    labels,
    ghosts: stage.figures
      .filter(({ ref }) => ref.unit === 0)
      .map((figure) => ({ ...figure, ...inContact[figure.ref.model] })),
    // From where the player stood, a wheel is a few pixels.
    view: { key: `charge ${charge.distance}`, viewpoint: close },
    presets: [{ name: "Close look", viewpoint: close }],
  };
}
