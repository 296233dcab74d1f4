import { type ReactElement, useId } from "react";
import { type Block, basesOf, coverageAt, type Worst } from "../../play/checker/worst-case";

type Props = { readonly block: Block; readonly worst: Worst; readonly words: string };

/** Of a larger block, only the part within this many template widths is drawn. */
const MOST_WIDTHS = 1.3;

/** One worst case from overhead, to scale. */
export function Placement({ block, worst: { most, at }, words }: Props): ReactElement {
  const stripes = useId();
  const { diameter } = block;
  const bases = basesOf(block);
  const coverage = coverageAt(bases, at, diameter);
  const count = (under: string): number => coverage.filter((found) => found === under).length;
  const { x: right = 0, y: back = 0, width = 0, depth = 0 } = bases.at(-1) ?? {};
  const ofBlock = Math.min(
    Math.max(right + width / 2, back + depth / 2),
    diameter * MOST_WIDTHS + Math.max(width, depth),
  );
  const half = Math.max(ofBlock, Math.max(at.x, at.y) + diameter / 2) * 1.06;
  const stripe = half / 16;
  return (
    <figure>
      <figcaption>
        <b>{most}</b> {words}
      </figcaption>
      <svg viewBox={`${-half} ${-half} ${half * 2} ${half * 2}`} aria-hidden="true">
        <pattern
          id={stripes}
          width={stripe}
          height={stripe}
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <rect className="clear" width={stripe} height={stripe} />
          <rect className="stripe" width={stripe / 2} height={stripe} />
        </pattern>
        {bases.map(({ x, y, shape }, index) => (
          <rect
            key={`${x} ${y}`}
            className={`base ${coverage[index]}`}
            fill={`url(#${stripes})`}
            {...{ x: x - width / 2, y: y - depth / 2, width, height: depth }}
            {...(shape === "oval" && { rx: width / 2, ry: depth / 2 })}
          />
        ))}
        <circle cx={at.x} cy={at.y} r={diameter / 2} />
      </svg>
      <p className="hint">
        {count("whole")} whole, {count("partial")} partial
      </p>
    </figure>
  );
}
