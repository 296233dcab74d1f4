import type { ReactElement } from "react";
import { cardWords, fallWords } from "../systems/cards/play/card-wording";
import { type Card, DAMAGES, DIRECTIONS } from "../systems/cards/rules/deck";
import "./card-face.css";

/** The fall as the firer sees it: long is up. */
function Fall({ direction }: Card): ReactElement {
  return (
    <svg viewBox="-30 -30 60 60" aria-hidden="true">
      <circle r="25" className="card-dial" />
      {DIRECTIONS.map((name, index) => (
        <path key={name} d="M0-22v-6" transform={`rotate(${index * 45})`} className="card-dial" />
      ))}
      {direction ? (
        <path d="M0-24 10-8H3.5V2h-7V-8H-10z" transform={`rotate(${DIRECTIONS.indexOf(direction) * 45})`} />
      ) : (
        <path d="m0-19 4 11 10-6-5 10 11 4-11 4 5 10-10-6-4 11-4-11-10 6 5-10-11-4 11-4-5-10 10 6z" />
      )}
    </svg>
  );
}

/** A weapon-effect card. Its size follows the font size: 7.5 em by 10.5 em. */
export function CardFace({
  card,
  fallIgnored = false,
}: {
  readonly card: Card;
  readonly fallIgnored?: boolean;
}): ReactElement {
  const { damage, direction, text } = card;
  const strength = damage ? DAMAGES.indexOf(damage) : 0;
  return (
    <div className="card" role="img" aria-label={`Card: ${cardWords(card)}`}>
      <div className={text ? "card-front with-text" : "card-front"}>
        {(damage || direction) && (
          <div className={fallIgnored ? "card-fall ignored" : "card-fall"}>
            <b>{fallWords(card)}</b>
            <Fall {...card} />
          </div>
        )}
        {text && <p className={text.length > 90 ? "card-text long" : "card-text"}>{text}</p>}
        {damage && (
          <div className={`card-damage ${damage}`}>
            {damage}
            <span>{"●".repeat(strength) + "○".repeat(DAMAGES.length - 1 - strength)}</span>
          </div>
        )}
      </div>
      <div className="card-back" />
    </div>
  );
}

/** The top of the deck, face down. */
export const CardBack = (): ReactElement => (
  <div className="card face-down" aria-hidden="true">
    <div className="card-back" />
  </div>
);
