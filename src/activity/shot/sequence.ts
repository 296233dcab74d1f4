import { pointAt } from "../../table/firing-line";
import type { Lengths } from "../../table/lengths";
import { along, clamp, distanceBetween, type Point, turned } from "../../table/plane";
import { modelKey, type Table } from "../../table/table";
import type { Area, Caught, Fall, Fired, Path } from "../gunnery";
import { distanceOf, inReach, lineOf, type Order } from "../order";
import { rememberLast } from "../remember";
import type { Arc, Cannonball, Line, Mark, Ring, Stage, Tape, Template, Timing } from "../stage";
import { onGround } from "./camera";
import type { Over, Phase } from "./state";

/** Seconds. None depends on a length, or the time that a step takes would measure it. */
const BEATS = {
  tape: 0.55,
  setDown: 0.2,
  card: 0.35,
  slide: 0.3,
  flight: 0.55,
  salvoGap: 0.25,
  fall: 0.45,
  bounce: 0.9,
} as const;

const at = (start: number, seconds: number): Timing => ({ start, seconds });

/** A marker that is set down on a model as the shell lands. */
export const markedAt = (landsAt: number): Timing => at(landsAt, BEATS.setDown);

/** What one step of a shot lays on the table, and when. */
export type Sequence = Partial<Stage> & {
  readonly seconds: number;
  readonly landsAt?: number;
  /** By `modelKey`, for those that a ball reaches before it comes to rest. */
  readonly hitAt?: Readonly<Record<string, number>>;
};

const tapeOf = (order: Order, { tapeInches }: Fired, runs: boolean): Tape => {
  const line = lineOf(order);
  return {
    id: "tape",
    from: line.start,
    to: pointAt(line, tapeInches),
    timing: runs ? at(0, BEATS.tape) : undefined,
  };
};

const templatesOf = (areas: readonly Area[], timing?: Timing): Template[] =>
  areas.flatMap((area, index) =>
    "diameter" in area
      ? [{ id: `template ${index}`, at: startOf(area), diameter: area.diameter, timing }]
      : [],
  );

const MARKER_INCHES = 0.6;

/** Where a ball has been called. */
export const markerAt = (at: Point, timing?: Timing): Ring => ({
  id: "marker",
  at,
  diameter: MARKER_INCHES,
  style: "solid",
  tone: "guess",
  timing,
});

const markersOf = (areas: readonly Area[], timing?: Timing): Ring[] =>
  areas.flatMap((area) => ("from" in area ? [markerAt(area.from, timing)] : []));

export const startOf = (area: Area): Point => ("from" in area ? area.from : { x: area.x, y: area.y });

function placing(order: Order, fired: Fired, plays: boolean): Sequence {
  const laid = fired.aimed.slice(0, order.mode === "indirect" ? 1 : undefined);
  const timing = plays ? at(BEATS.tape, BEATS.setDown) : undefined;
  return {
    tapes: [tapeOf(order, fired, plays)],
    templates: templatesOf(laid, timing),
    rings: markersOf(laid, timing),
    seconds: plays ? BEATS.tape + BEATS.setDown : 0,
  };
}

function shellArc(table: Table, order: Order, id: string, to: Point, timing: Timing | undefined): Arc {
  const lobbed = order.mode === "indirect";
  return {
    id,
    from: onGround(table, order.firer, order.firer.height * 0.7),
    to: onGround(table, to, lobbed ? 0 : 0.5),
    apex: lobbed ? clamp(distanceBetween(order.firer, to) * 0.35, 4, 16) : 0,
    timing,
  };
}

/** One mark a model: wholly under any template of a salvo beats partly under another. */
function coverageMarks(caught: readonly Caught[], timing: Timing | undefined): Mark[] {
  const marks = new Map<string, Mark>();
  for (const { model, under } of caught) {
    const id = `under ${modelKey(model.ref)}`;
    if (under && marks.get(id)?.kind !== "whole")
      marks.set(id, { id, model: model.ref, kind: under, timing });
  }
  return [...marks.values()];
}

/** The ball flies, strikes and bounces, and each model is hit as it passes. */
function bouncing(table: Table, { order, fired, resolved }: Over, path: Path, plays: boolean): Sequence {
  const { from: strike, to: rest } = path;
  const strikesAt = BEATS.card + BEATS.bounce;
  const passedAt = (model: Point): number =>
    strikesAt +
    BEATS.bounce * Math.min(1, distanceBetween(strike, model) / (distanceBetween(strike, rest) || 1));
  const caught = resolved?.caught ?? [];
  const hitAt = Object.fromEntries(caught.map(({ model }) => [modelKey(model.ref), passedAt(model)]));
  const ball: Cannonball = {
    id: "ball",
    from: onGround(
      table,
      lineOf({ ...order, conventions: { tapeFrom: "edge" } }).start,
      order.firer.height / 2,
    ),
    strike,
    rest,
    timing: plays ? at(BEATS.card, 2 * BEATS.bounce) : undefined,
  };
  const landsAt = strikesAt + BEATS.bounce;
  return {
    ...placing(order, fired, false),
    cannonballs: [ball],
    marks: coverageMarks(caught, plays ? markedAt(landsAt) : undefined),
    hitAt,
    landsAt,
    seconds: landsAt + BEATS.fall,
  };
}

/** A shot that was laid and never left: a puff of smoke at the firer. */
function misfiring({ order, fired }: Over, plays: boolean): Sequence {
  const timing = plays ? at(BEATS.card, BEATS.flight) : undefined;
  const landsAt = BEATS.card + BEATS.slide;
  return {
    tapes: [tapeOf(order, fired, false)],
    smoke: [{ id: "misfire", at: lineOf(order).start, diameter: 1.6, timing }],
    landsAt,
    seconds: landsAt + BEATS.fall,
  };
}

function landing(table: Table, shot: Over, plays: boolean): Sequence {
  const { order, fired, resolved } = shot;
  const when = (start: number, seconds: number): Timing | undefined =>
    plays ? at(start, seconds) : undefined;
  const { falls = [], caught = [] } = resolved ?? {};
  const [first] = falls;
  if (first && "from" in first.area) return bouncing(table, shot, first.area, plays);
  if (!first && fired.aimed.length > 0) return misfiring(shot, plays);
  if (!first) {
    const landsAt = BEATS.tape + BEATS.slide;
    const arcs = caught.map(({ model }, index) =>
      shellArc(table, order, `shot ${index}`, model, when(BEATS.tape, BEATS.slide)),
    );
    return { tapes: [tapeOf(order, fired, plays)], arcs, landsAt, seconds: landsAt + BEATS.fall };
  }
  const moved = ({ aimed, area }: Fall): boolean => distanceBetween(aimed, startOf(area)) > 0;
  const gap = Math.min(BEATS.salvoGap, 1 / falls.length);
  const leavesAt = (index: number): number => BEATS.card + BEATS.slide + index * gap;
  const landsAt = leavesAt(falls.length - 1) + BEATS.flight;
  const [guessed] = order.mode === "indirect" ? templatesOf(fired.aimed) : [];
  const templates = templatesOf(falls.map(({ area }) => area));
  return {
    tapes: [tapeOf(order, fired, false)],
    templates: templates.map((template, index) => {
      const fall = falls[index];
      return {
        ...template,
        slide:
          plays && fall && moved(fall) ? { ...at(BEATS.card, BEATS.slide), from: fall.aimed } : undefined,
      };
    }),
    rings: guessed ? [{ ...guessed, id: "guess", style: "dashed", tone: "guess" }] : [],
    lines: falls.filter(moved).map(
      ({ aimed, area }, index): Line => ({
        id: `deviation ${index}`,
        from: aimed,
        to: startOf(area),
        style: "arrow",
        tone: "warning",
        timing: when(BEATS.card, BEATS.slide),
      }),
    ),
    arcs: falls.map(({ area, dud }, index) => ({
      ...shellArc(table, order, `shell ${index}`, startOf(area), when(leavesAt(index), BEATS.flight)),
      burst: "diameter" in area && !dud ? area.diameter : undefined,
    })),
    marks: coverageMarks(caught, when(BEATS.card + BEATS.slide, BEATS.setDown)),
    landsAt,
    seconds: landsAt + BEATS.fall,
  };
}

/** Both tapes' figures. A direct shot's have the decimals that show whether it reached. */
export function readingsOf(order: Order, fired: Fired, lengths: Lengths): { tape: string; truth: string } {
  const inches = Math.max(0, distanceOf(order));
  const fellShort = order.mode === "direct" && !inReach(order, order.target);
  const { one, other } = lengths.compared(fired.tapeInches, inches, fellShort ? 0 : undefined);
  return { tape: one, truth: other };
}

/** A second tape lies beside the first, to the target's centre, or for a direct shot to the base that it had to reach. */
function measuring(table: Table, shot: Over, withTheShot: boolean, lengths: Lengths): Sequence {
  const landed = landing(table, shot, withTheShot);
  const start = withTheShot ? (landed.landsAt ?? 0) : 0;
  const { order, fired } = shot;
  const line = lineOf(order);
  const beside = (point: Point): Point => along(point, turned(line.direction, -90), 0.6);
  const timing = at(start + BEATS.tape, BEATS.setDown);
  const direct = order.mode === "direct";
  const { tape, truth } = readingsOf(order, fired, lengths);
  const end = beside(pointAt(line, distanceOf(order)));
  return {
    ...landed,
    landsAt: withTheShot ? landed.landsAt : undefined,
    hitAt: withTheShot ? landed.hitAt : undefined,
    tapes: [
      ...(landed.tapes ?? []),
      {
        id: "truth",
        from: beside(line.start),
        to: end,
        tone: "truth",
        timing: at(start, BEATS.tape),
      },
    ],
    labels: [
      {
        id: "guess",
        at: onGround(table, pointAt(line, fired.tapeInches)),
        text: `${direct ? "Reach" : "Guess"} ${tape}`,
        tone: "guess",
        timing,
      },
      {
        id: "truth",
        at: onGround(table, end),
        text: `${direct ? "Base at" : "True"} ${truth}`,
        tone: "truth",
        timing,
      },
    ],
    seconds: timing.start + timing.seconds,
  };
}

export const sequenceOf = rememberLast((table: Table, phase: Phase, lengths: Lengths): Sequence => {
  switch (phase.step) {
    case "aiming":
      return { seconds: 0 };
    case "entering":
      return phase.fired ? placing(phase.order, phase.fired, false) : { seconds: 0 };
    case "placed":
      return placing(phase.order, phase.fired, true);
    case "resolved":
      return landing(table, phase, true);
    case "measured":
      return measuring(table, phase, phase.when === "withTheShot", lengths);
  }
});
