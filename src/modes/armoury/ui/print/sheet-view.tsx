import type { CSSProperties, ReactElement } from "react";
import { CardFace } from "../../../../kit/card-face";
import { useLengths } from "../../../../kit/lengths";
import { cardFace, weaponFigures } from "../../../../systems/cards/play/card-wording";
import { DAMAGES, type DamageTable, DIRECTIONS } from "../../../../systems/cards/rules/deck";
import { OUR_WEAPONS, type Weapon } from "../../../../systems/cards/rules/weapons";
import type { Lengths } from "../../../../table/lengths";
import { cardTextSize } from "../../play/card-text-size";
import { checkSquareInches, type PrintedTemplate, SHEET_INCHES, type Sheet } from "../../play/print-sheets";
import { DamageTableView } from "../damage-table";

const PX_PER_INCH = 96;

function Template({ diameter, x, y }: PrintedTemplate): ReactElement {
  const radius = (diameter / 2) * PX_PER_INCH;
  const { size } = useLengths();
  const isRoomy = diameter >= 2;
  return (
    <g transform={`translate(${x * PX_PER_INCH} ${y * PX_PER_INCH})`}>
      <circle r={radius} />
      <path d="M-6 0H6M0-6V6" />
      {DIRECTIONS.map((direction, index) => (
        <g key={direction} transform={`rotate(${index * 45})`}>
          <path d={`M0 ${-radius}v${Math.min(12, radius / 4)}`} />
          {isRoomy && index % 2 === 0 && <text y={26 - radius}>{direction}</text>}
        </g>
      ))}
      <text y={isRoomy ? -16 : -9} className={isRoomy ? "diameter" : undefined}>
        {size(diameter)}
      </text>
    </g>
  );
}

const HowToPlay = ({ table }: { readonly table: DamageTable }): ReactElement => (
  <div className="how-to-play stack">
    <h2>Firing indirectly</h2>
    <ol>
      <li>Name a target and guess the range. Do not measure.</li>
      <li>
        Run the tape towards the target for your guess. Centre the template there, with “long” away from the
        firer.
      </li>
      <li>Draw a card. On a Hit the template stays. Otherwise move it as the card says.</li>
      <li>Work out the severity for each model under the template, and read it off below.</li>
    </ol>
    <h2>Severity</h2>
    <p>
      Start from the card:{" "}
      {DAMAGES.slice(1)
        .map((damage, index) => `${damage} ${index + 1}`)
        .join(", ")}
      . Add the weapon's power. Take off 1 if the base is only partly under the template, and 1 if it is in
      cover. A dud, or a severity under 1, does nothing.
    </p>
    <DamageTableView table={table} />
    <p>
      A direct hit with a blast weapon centres the template on the target and takes only the card's damage.
    </p>
  </div>
);

type WeaponsProps = { readonly weapons: readonly Weapon[]; readonly lengths: Lengths };

const WeaponTable = ({ weapons, lengths }: WeaponsProps): ReactElement => (
  <div className="printed-weapons stack">
    <table>
      <thead>
        <tr>
          <th scope="col">Weapon</th>
          <th scope="col">Fire</th>
          <th scope="col">Figures</th>
        </tr>
      </thead>
      <tbody>
        {weapons.map((weapon) => (
          <tr key={weapon.name}>
            <th scope="row">
              {weapon.name}
              {OUR_WEAPONS.includes(weapon) && " *"}
            </th>
            <td>{weapon.fire}</td>
            <td>{weaponFigures(weapon, lengths)}</td>
          </tr>
        ))}
      </tbody>
    </table>
    <p>D fires only directly, I only indirectly and DI either way. * Our stand-in figures.</p>
  </div>
);

function Contents({ sheet }: { readonly sheet: Sheet }): ReactElement {
  const lengths = useLengths();
  if (sheet.kind === "damage") return <HowToPlay table={sheet.table} />;
  if (sheet.kind === "weapons") return <WeaponTable weapons={sheet.things} lengths={lengths} />;
  if (sheet.kind === "cards") {
    return (
      <div className="printed-cards">
        {sheet.things.map((card, index) => (
          <div key={index} style={{ "--text-size": `${cardTextSize(card)}em` } as CSSProperties}>
            <CardFace card={cardFace(card, lengths)} />
          </div>
        ))}
      </div>
    );
  }
  return (
    <svg
      className="printed-templates"
      viewBox={`0 0 ${SHEET_INCHES.width * PX_PER_INCH} ${SHEET_INCHES.height * PX_PER_INCH}`}
      role="img"
      aria-label={`Templates: ${sheet.templates.map(({ diameter }) => lengths.size(diameter)).join(", ")}`}
    >
      {sheet.kind === "part" && <rect className="trim" width="100%" height="100%" />}
      {sheet.templates.map((template) => (
        <Template key={template.diameter} {...template} />
      ))}
    </svg>
  );
}

export function SheetView({ sheet }: { readonly sheet: Sheet }): ReactElement {
  const lengths = useLengths();
  const squareInches = checkSquareInches(lengths);
  return (
    <div className="sheet">
      <div style={{ width: `${SHEET_INCHES.width}in`, height: `${SHEET_INCHES.height}in` }}>
        <Contents sheet={sheet} />
      </div>
      <div className="row sheet-foot">
        <div className="check-square" style={{ width: `${squareInches}in` }}>
          {lengths.exact(squareInches)}
        </div>
        <p className="grow">
          <b>{sheet.title}</b>
          <br />
          Check that this square is {lengths.exact(squareInches)} wide. If not, change the print dialog's
          Scale.
          <br />
          Fall of Shot is an unofficial aid for the fire procedure of £1 Rules.
        </p>
      </div>
    </div>
  );
}
