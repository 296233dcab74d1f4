import { type ReactElement, useState } from "react";
import { counted } from "../../../../formats/words";
import { CheckField, DraftField } from "../../../../kit/fields";
import { PrimaryButton } from "../../../../kit/primary-button";
import type { Deck } from "../../../../systems/cards/rules/deck";
import { CARD_LIMITS } from "../../../../systems/cards/rules/facts";
import type { Weapon } from "../../../../systems/cards/rules/weapons";
import { formatSize, parseLength } from "../../../../table/length";
import { LENGTH_REFUSALS } from "../../../../table/length-wording";
import { deckSheets, templateSheets, weaponSheets } from "../../play/print-sheets";
import { SheetView } from "./sheet-view";
import "./print.css";

type Props = { readonly deck: Deck; readonly weapons: readonly Weapon[]; readonly onPrint: () => void };

const AT_HAND = [3, 5];

export function PrintView({ deck, weapons, onPrint }: Props): ReactElement {
  const [chosen, setChosen] = useState<ReadonlyMap<number, boolean>>(
    new Map(AT_HAND.map((inches) => [inches, true])),
  );
  const [withDeck, setWithDeck] = useState(true);
  const [withWeapons, setWithWeapons] = useState(true);
  const choose = (inches: number, on: boolean): void => setChosen(new Map(chosen).set(inches, on));
  const offered = [...new Set([...weapons.flatMap(({ blast }) => blast ?? []), ...chosen.keys()])].sort(
    (a, b) => a - b,
  );
  const sheets = [
    ...templateSheets(offered.filter((inches) => chosen.get(inches))),
    ...(withDeck ? deckSheets(deck) : []),
    ...(withWeapons ? weaponSheets(weapons) : []),
  ];
  const addSize = (text: string): string | null => {
    if (text.trim() === "") return null;
    const length = parseLength(text);
    if (!length.ok) return LENGTH_REFUSALS[length.refusal];
    if (length.inches > CARD_LIMITS.blastInches)
      return `That is over the limit of ${formatSize(CARD_LIMITS.blastInches)}.`;
    choose(length.inches, true);
    return null;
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
              label={`${formatSize(inches)} template`}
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
            placeholder="inches"
            inputMode="decimal"
            value=""
            onCommit={addSize}
          />
          <PrimaryButton takesFocus={false} disabled={sheets.length === 0} onClick={onPrint}>
            Print
          </PrimaryButton>
          <p className="hint" role="status">
            {counted(sheets.length, "sheet")}
          </p>
        </div>
      </div>
      <div className="sheets">
        {sheets.map((sheet, index) => (
          <SheetView key={index} sheet={sheet} />
        ))}
      </div>
    </div>
  );
}
