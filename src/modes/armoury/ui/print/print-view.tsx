import { type ReactElement, useState } from "react";
import { findWeapon } from "../../../../activity/order";
import { counted } from "../../../../formats/words";
import { CheckField, DraftField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { Status } from "../../../../kit/messages";
import { PrimaryButton } from "../../../../kit/primary-button";
import type { Deck } from "../../../../systems/cards/rules/deck";
import { CARD_LIMITS } from "../../../../systems/cards/rules/facts";
import type { Weapon } from "../../../../systems/cards/rules/weapons";
import { MM_PER_INCH } from "../../../../table/base";
import { isolated } from "../../../../table/isolated";
import type { Table } from "../../../../table/table";
import { typedLength } from "../../formats/typed-values";
import { checkSquareInches, deckSheets, templateSheets, weaponSheets } from "../../play/print-sheets";
import { SheetView } from "./sheet-view";
import "./print.css";

type Props = {
  readonly deck: Deck;
  readonly weapons: readonly Weapon[];
  /** Of the open table. Their weapons' templates start ticked. */
  readonly units: Table["units"];
  readonly onPrint: () => void;
};

const USUAL_INCHES = [3, 5];

export function PrintView({ deck, weapons, units, onPrint }: Props): ReactElement {
  const lengths = useLengths();
  const [chosen, setChosen] = useState(() => {
    const inPlay = units.flatMap(({ weapon }) => (weapon ? (findWeapon(weapon, weapons)?.blast ?? []) : []));
    return new Map([...USUAL_INCHES, ...inPlay].map((inches) => [inches, true]));
  });
  const squareMm = Math.round(checkSquareInches(lengths) * MM_PER_INCH * 10) / 10;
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
        <p className="hint">
          Safari may print too large. If the square is not {squareMm} mm wide, divide{" "}
          {(100 * squareMm).toLocaleString("en")} by its width in millimetres, and type that as the print
          dialog's Scale.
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
            label={`${isolated(deck.name)} (${counted(deck.cards.length, "card")})`}
            checked={withDeck}
            onChange={setWithDeck}
          />
          <CheckField label="Weapon figures" checked={withWeapons} onChange={setWithWeapons} />
        </div>
        <div className="row">
          <DraftField
            label="Another diameter"
            placeholder={lengths.name}
            inputMode="text"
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
