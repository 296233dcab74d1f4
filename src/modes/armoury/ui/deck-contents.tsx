import type { ReactElement } from "react";
import { CardFace } from "../../../kit/card-face";
import { Disclosure } from "../../../kit/disclosure";
import { useLengths } from "../../../kit/lengths";
import { cardFace } from "../../../systems/cards/play/card-wording";
import type { Deck } from "../../../systems/cards/rules/deck";
import { runsOf } from "../play/deck-draft";
import { DamageTableView } from "./damage-table";

export const DeckContents = ({ deck }: { readonly deck: Deck }): ReactElement => {
  const lengths = useLengths();
  return (
    <>
      <Disclosure title="Cards">
        <ul className="row card-spread">
          {runsOf(deck.cards).map(({ card, copies, start }) => (
            <li key={start}>
              <CardFace card={cardFace(card, lengths)} />
              <span className="hint">× {copies}</span>
            </li>
          ))}
        </ul>
      </Disclosure>
      <Disclosure title="Damage table">
        <DamageTableView table={deck.damageTable} />
      </Disclosure>
    </>
  );
};
