import { type Estimate, fitLeastSquares } from "./least-squares";
import { errorOf, isSound, type Shot } from "./shot";
import { mean, median } from "./statistics";
import { FEWEST_SHOTS } from "./typical-miss";

export const CAUSES = ["overall", "range", "depth", "hidden"] as const;
export type Cause = (typeof CAUSES)[number];

export type Finding = {
  readonly cause: Cause;
  readonly direction: "short" | "long";
  /** Percent, negative when short. */
  readonly size: number;
};

export type Verdict<S extends Shot = Shot> = {
  readonly findings: readonly Finding[];
  /** Wild guesses that were set aside, such as 240 for 24. */
  readonly slips: number;
  /** The shots that the findings rest on. */
  readonly kept: readonly S[];
};

export const FINDINGS_WINDOW = 200;

const TERMS: Readonly<Record<Cause, (shot: Shot) => number>> = {
  overall: () => 1,
  // −0.5 at 6″ and 0.5 at 72″.
  range: ({ distance }) => Math.log(distance / Math.sqrt(432)) / Math.log(12),
  depth: ({ angle = 90 }) => Math.cos((angle * Math.PI) / 180) ** 2,
  hidden: ({ hidden }) => (hidden ? 1 : 0),
};

type Contrast = Readonly<Partial<Record<Cause, number>>>;

/** `overall` is the average dealt shot. It is fixed, so that a drill's mix of shots does not shift it. */
const CONTRASTS: Readonly<Record<Cause, Contrast>> = {
  overall: { overall: 1, depth: 0.5, hidden: 0.3 },
  range: { range: 1 },
  depth: { depth: 1 },
  hidden: { hidden: 1 },
};
const PLAIN_SHOT: Contrast = { overall: 1 };

const LEAST_SPAN = 0.25;
const WORTH_TELLING = 0.03;
const FEWEST_EACH_SIDE = 5;
const PLAIN_SHOT_Z = 3.2;
const STILL_THERE = { z: 2, overallShots: 30, otherShots: 90 };
/** High, because the coach is asked again after every round. */
const sureZ = (shots: number): number => 3.7 + 10 / shots;

type Fit = { readonly causes: readonly Cause[]; estimate(contrast: Contrast): Estimate };

function fit(shots: readonly Shot[]): Fit {
  const terms = CAUSES.map((cause) => ({ cause, values: shots.map(TERMS[cause]) })).filter(
    ({ cause, values }) => cause === "overall" || Math.max(...values) - Math.min(...values) >= LEAST_SPAN,
  );
  const causes = terms.map(({ cause }) => cause);
  const estimate = fitLeastSquares(
    terms.map(({ values }) => values),
    shots.map(errorOf),
  );
  return { causes, estimate: (contrast) => estimate(causes.map((cause) => contrast[cause] ?? 0)) };
}

function withoutSlips<S extends Shot>(shots: readonly S[]): S[] {
  const errors = shots.map(errorOf);
  const middle = median(errors);
  const strays = errors.map((error) => Math.abs(error - middle));
  const limit = Math.max(0.5, 6 * median(strays));
  return shots.filter((_, at) => (strays[at] as number) <= limit);
}

function hasBothKinds(cause: Cause, shots: readonly Shot[]): boolean {
  const values = shots.map(TERMS[cause]);
  const average = mean(values);
  const above = values.filter((value) => value > average).length;
  return Math.min(above, shots.length - above) >= FEWEST_EACH_SIDE;
}

function isStillThere(cause: Cause, sign: number, shots: readonly Shot[]): boolean {
  const lately = fit(shots.slice(-(cause === "overall" ? STILL_THERE.overallShots : STILL_THERE.otherShots)));
  return lately.causes.includes(cause) && sign * lately.estimate(CONTRASTS[cause]).z >= STILL_THERE.z;
}

function findingsAmong(shots: readonly Shot[]): Finding[] {
  const whole = fit(shots);
  return whole.causes.flatMap((cause): Finding[] => {
    const { value, z } = whole.estimate(CONTRASTS[cause]);
    const sign = Math.sign(value);
    const isFinding =
      Math.abs(z) >= sureZ(shots.length) &&
      Math.abs(value) >= WORTH_TELLING &&
      // A bias on deep or hidden shots alone also moves the average shot.
      (cause === "overall"
        ? sign * whole.estimate(PLAIN_SHOT).z >= PLAIN_SHOT_Z
        : hasBothKinds(cause, shots)) &&
      isStillThere(cause, sign, shots);
    return isFinding
      ? [{ cause, direction: sign < 0 ? "short" : "long", size: 100 * Math.expm1(value) }]
      : [];
  });
}

/** What the player gets wrong, from shots that come oldest first. When in doubt it says nothing (docs/coach.md). */
export function findingsIn<S extends Shot>(shots: readonly S[]): Verdict<S> {
  const recent = shots.filter(isSound).slice(-FINDINGS_WINDOW);
  const kept = recent.length < FEWEST_SHOTS ? recent : withoutSlips(recent);
  return {
    findings: kept.length < FEWEST_SHOTS ? [] : findingsAmong(kept),
    slips: recent.length - kept.length,
    kept,
  };
}
