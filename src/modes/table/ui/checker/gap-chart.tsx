import { type ReactElement, useEffect, useId, useMemo, useState } from "react";
import { counted } from "../../../../formats/words";
import { useLengths } from "../../../../kit/lengths";
import { readCheckerAddress, writeCheckerAddress } from "../../formats/checker-address";
import { type GapPoint, gapsFor, gapThatHolds, hitsAt } from "../../play/checker/gaps";
import type { Block } from "../../play/checker/worst-case";

const WIDTH = 300;
const HEIGHT = 100;
const SLICE_MS = 12;

/** The chart fills in a slice at a time, so that the largest block holds nothing up. */
function useGapPoints(block: Block, gaps: readonly number[]): readonly GapPoint[] {
  const [points, setPoints] = useState<readonly GapPoint[]>([]);
  const allButGap = writeCheckerAddress({ ...block, gap: 0 });
  useEffect(() => {
    const closed = readCheckerAddress(allButGap).block;
    const found: GapPoint[] = [];
    const work = (): void => {
      const until = performance.now() + SLICE_MS;
      for (const gap of gaps.slice(found.length))
        if (performance.now() < until) found.push(hitsAt(closed, gap));
      setPoints([...found]);
      if (found.length < gaps.length) timer = setTimeout(work);
    };
    let timer = setTimeout(work);
    return () => clearTimeout(timer);
  }, [allButGap, gaps]);
  return points;
}

type Props = { readonly block: Block; readonly hits: number; readonly onGap: (inches: number) => void };

export function GapChart({ block, hits, onGap }: Props): ReactElement {
  const id = useId();
  const lengths = useLengths();
  const gaps = useMemo(() => gapsFor(block.diameter, lengths), [block.diameter, lengths]);
  const points = useGapPoints(block, gaps);
  const widest = gaps.at(-1) ?? 1;
  const top = Math.max(hits, ...points.map((point) => point.hits));
  const xOf = (gap: number): number => Math.min(1, gap / widest) * WIDTH;
  const yOf = (most: number): number => (1 - most / top) * HEIGHT;
  const closed = points.length === gaps.length ? (points[0]?.hits ?? 0) : 0;
  const advice = [...new Set([closed / 2, closed / 4, 1].map((most) => gapThatHolds(points, most)))].flatMap(
    (point) =>
      point && point.hits < closed
        ? [`${lengths.exact(point.gap)} apart, ${counted(point.hits, "hit")} at most`]
        : [],
  );
  return (
    <section className="stack gap-chart" aria-labelledby={id}>
      <h2 id={id}>How far apart should I stand?</h2>
      <div className="gap-plot">
        <p className="hint gap-axis" aria-hidden="true">
          <span>{counted(top, "hit")}</span>
          <span>0</span>
        </p>
        <svg
          viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
          preserveAspectRatio="none"
          role="img"
          aria-label="The most hits against the gap"
        >
          <polyline points={points.map((point) => `${xOf(point.gap)},${yOf(point.hits)}`).join(" ")} />
          <path d={`M0 ${yOf(hits)}H${xOf(block.gap)}V${HEIGHT}`} />
        </svg>
        <input
          type="range"
          aria-label="Gap"
          aria-valuetext={`${lengths.exact(block.gap)}, ${counted(hits, "hit")}`}
          {...{ min: 0, max: gaps.length - 1, value: Math.round(block.gap / (gaps[1] ?? 1)) }}
          onChange={(event) => onGap(Number((gaps[event.target.valueAsNumber] ?? 0).toPrecision(12)))}
        />
        <p className="hint row apart">
          <span>{lengths.exact(0)}</span>
          <b>
            Gap {lengths.exact(block.gap)}: {counted(hits, "hit")}
          </b>
          <span>{lengths.exact(widest)}</span>
        </p>
      </div>
      {advice.length > 0 && <p>{advice.join(". ")}.</p>}
    </section>
  );
}
