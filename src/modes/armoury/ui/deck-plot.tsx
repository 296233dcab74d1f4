import type { ReactElement } from "react";
import { counted } from "../../../formats/words";
import { useLengths } from "../../../kit/lengths";
import type { Card } from "../../../systems/cards/rules/deck";
import { deckFall } from "../play/deck-fall";

const RADIUS = 104;
/** Between two of the eight directions, where no card can fall. */
const RING_LABEL = { x: Math.sin(Math.PI / 8), y: -Math.cos(Math.PI / 8) };

/** Where the cards move a template, as the firer sees it. */
export function DeckPlot({ cards }: { readonly cards: readonly Card[] }): ReactElement {
  const lengths = useLengths();
  const { falls, rings, summary } = deckFall(cards, lengths);
  const scale = RADIUS / (rings.at(-1) ?? 1);
  const described = falls.slice(0, 40).map((fall) => `${fall.words}: ${fall.cards}`);
  return (
    <figure className="deck-plot">
      <svg
        viewBox="-150 -132 300 264"
        role="img"
        aria-label={`Where the deck falls. ${described.join("; ")}`}
      >
        <circle r={RADIUS + 8} className="deck-ground" />
        <path d={`M0-${RADIUS}V${RADIUS}M-${RADIUS} 0H${RADIUS}`} className="deck-ring" />
        {rings.map((inches) => (
          <g key={inches}>
            <circle r={inches * scale} className="deck-ring" />
            {inches * scale > 40 && (
              <text
                x={RING_LABEL.x * inches * scale}
                y={RING_LABEL.y * inches * scale}
                className="deck-radius"
              >
                {lengths.size(inches)}
              </text>
            )}
          </g>
        ))}
        <text y="-123">Long</text>
        <text y="123">Short</text>
        <text x="-132">Left</text>
        <text x="132">Right</text>
        {falls.map(({ x, y, words, cards: count }) => (
          <g key={words} transform={`translate(${x * scale} ${-y * scale})`} className="deck-fall">
            <title>{`${words}: ${counted(count, "card")}`}</title>
            <circle r={count === 1 ? 4.5 : Math.min(16, 5 + 2.2 * Math.sqrt(count))} />
            {count > 1 && <text>{count}</text>}
          </g>
        ))}
      </svg>
      <figcaption className="hint">{summary}</figcaption>
    </figure>
  );
}
