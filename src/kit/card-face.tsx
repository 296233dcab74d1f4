import type { ReactElement } from "react";
import type { TrayCard } from "../activity/tray";
import "./card-face.css";

/** The fall as the firer sees it: long is up. */
function Fall({ bearing }: { readonly bearing: number | null }): ReactElement {
  return (
    <svg viewBox="-30 -30 60 60" aria-hidden="true">
      <circle r="25" className="card-dial" />
      {[0, 45, 90, 135, 180, 225, 270, 315].map((tick) => (
        <path key={tick} d="M0-22v-6" transform={`rotate(${tick})`} className="card-dial" />
      ))}
      {bearing !== null ? (
        <path d="M0-24 10-8H3.5V2h-7V-8H-10z" transform={`rotate(${bearing})`} />
      ) : (
        <path d="m0-19 4 11 10-6-5 10 11 4-11 4 5 10-10-6-4 11-4-11-10 6 5-10-11-4 11-4-5-10 10 6z" />
      )}
    </svg>
  );
}

type Props = { readonly card: TrayCard; readonly fallIgnored?: boolean };

/** A weapon-effect card. Its size follows the font size: 7.5 em by 10.5 em. */
export function CardFace({ card, fallIgnored }: Props): ReactElement {
  const { label, fall, damage, text } = card;
  return (
    <div className="card" role="img" aria-label={`Card: ${label}`}>
      <div className={text ? "card-front with-text" : "card-front"}>
        {fall && (
          <div className={fallIgnored ? "card-fall ignored" : "card-fall"}>
            <b>{fall.words}</b>
            <Fall {...fall} />
          </div>
        )}
        {text && <p className={text.length > 90 ? "card-text long" : "card-text"}>{text}</p>}
        {damage && (
          <div className={`card-damage ${damage.name}`}>
            {damage.name}
            <span>{"●".repeat(damage.strength) + "○".repeat(damage.most - damage.strength)}</span>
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
