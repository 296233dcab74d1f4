import type { ReactElement, ReactNode } from "react";
import { FireBadge } from "../../../kit/fire-badge";
import { useLengths } from "../../../kit/lengths";
import { weaponFigures } from "../../../systems/cards/play/card-wording";
import type { Weapon } from "../../../systems/cards/rules/weapons";

type Props = { readonly name: string; readonly weapon?: Weapon; readonly children?: ReactNode };

/** A weapon in a list. One with no `weapon` is at fault, and has no figures to show. */
export function WeaponLine({ name, weapon, children }: Props): ReactElement {
  const lengths = useLengths();
  return (
    <>
      {weapon ? <FireBadge fire={weapon.fire} /> : <span className="badge faulty">?</span>}
      <div className="grow">
        <b>{name}</b>
        {weapon && <p className="hint">{weaponFigures(weapon, lengths)}</p>}
        {children}
      </div>
    </>
  );
}

type ButtonProps = { readonly verb: string; readonly name: string; readonly onClick: () => void };

/** Each line's button has the weapon in its accessible name. */
export const LineButton = ({ verb, name, onClick }: ButtonProps): ReactElement => (
  <button type="button" className="quiet" aria-label={`${verb} ${name}`} onClick={onClick}>
    {verb}
  </button>
);
