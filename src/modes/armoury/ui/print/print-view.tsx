import { type ReactElement, useState } from "react";
import { counted } from "../../../../formats/words";
import { CheckField, DraftField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { Status } from "../../../../kit/messages";
import { PrimaryButton } from "../../../../kit/primary-button";
import type { Deck } from "../../../../systems/cards/rules/deck";
import { CARD_LIMITS } from "../../../../systems/cards/rules/facts";
import type { Weapon } from "../../../../systems/cards/rules/weapons";
import { typedLength } from "../../formats/typed-values";
import { deckSheets, templateSheets, weaponSheets } from "../../play/print-sheets";
import { SheetView } from "./sheet-view";
import "./print.css";

type Props = { readonly deck: Deck; readonly weapons: readonly Weapon[]; readonly onPrint: () => void };

const USUAL_INCHES = [3, 5];

export function PrintView({ deck, weapons, onPrint }: Props): ReactElement {
  const lengths = useLengths();
  const [chosen, setChosen] = useState(new Map(USUAL_INCHES.map((inches) => [inches, true])));
  const [withDeck, setWithDeck] = useState(true);
  const [withWeapons, setWithWeapons] = useState(true);
  const choose = (inches: number, on: boolean): void => setChosen(new Map(chosen).set(inches, on));
  const offered = [...new Set([...weapons.flatMap(({ blast }) => blast ?? []), ...chosen.keys()])].sort(
    (a, b) => a - b,
  );
  const sheets = [
    ...templateSheets(
      offered.filter((inches) => chosen.get(inches)),
      lengths,
    ),
    ...(withDeck ? deckSheets(deck) : []),
    ...(withWeapons ? weaponSheets(weapons) : []),
  ];
  const addSize = (text: string): string | null => {
    const { value, problem } = typedLength(text, CARD_LIMITS.blastInches, lengths);
    if (value) choose(value, true);
    return problem ?? null;
  };
  return (
    <div className="page stack print-page">
      <div className="stack print-choices">
        <h1>Print templates and cards</h1>
        <p>
          Every sheet fits A4 and Letter at true size. Print at 100%, not “fit to page”, and check the square
          at the foot. Templates work best on clear acetate.
        </p>
        <div className="row">
          {offered.map((inches) => (
            <CheckField
              key={inches}
              label={`${lengths.size(inches)} template`}
              checked={chosen.get(inches) ?? false}
              onChange={(on) => choose(inches, on)}
            />
          ))}
          <CheckField
            label={`${deck.name} (${counted(deck.cards.length, "card")})`}
            checked={withDeck}
            onChange={setWithDeck}
          />
          <CheckField label="Weapon figures" checked={withWeapons} onChange={setWithWeapons} />
        </div>
        <div className="row">
          <DraftField
            label="Another diameter"
            placeholder={lengths.name}
            inputMode="decimal"
            value=""
            onCommit={addSize}
          />
          <PrimaryButton takesFocus={false} disabled={sheets.length === 0} onClick={onPrint}>
            Print
          </PrimaryButton>
        </div>
        <Status>{counted(sheets.length, "sheet")}</Status>
      </div>
      <div className="row sheets">
        {sheets.map((sheet, index) => (
          <SheetView key={index} sheet={sheet} />
        ))}
      </div>
    </div>
  );
}
