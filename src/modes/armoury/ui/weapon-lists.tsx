import { type ReactElement, useRef, useState } from "react";
import { weaponKey } from "../../../activity/order";
import { counted } from "../../../formats/words";
import { TextField } from "../../../kit/fields";
import { OUR_WEAPONS, type Weapon } from "../../../systems/cards/rules/weapons";
import { nameMatcher, pageOf } from "../play/paging";
import { Pager } from "./pager";
import { LineButton, WeaponLine } from "./weapon-line";

type Props = {
  readonly own: readonly Weapon[];
  readonly onEdit: (weapon: Weapon) => void;
  readonly onCopy: (weapon: Weapon) => void;
  readonly onDelete?: (weapons: readonly Weapon[]) => void;
};

const SEARCH_FROM = 10;

type ListProps = Props & { readonly weapons: readonly Weapon[] };

const WeaponList = ({ weapons, onEdit, onCopy, onDelete }: ListProps): ReactElement => (
  <ul className={onDelete ? "weapon-list own" : "weapon-list"} hidden={weapons.length === 0}>
    {weapons.map((weapon) => (
      <li key={weapon.name}>
        <WeaponLine name={weapon.name} weapon={weapon} />
        <div className="line-buttons">
          <LineButton verb="Edit" name={weapon.name} onClick={() => onEdit(weapon)} />
          <LineButton verb="Copy" name={weapon.name} onClick={() => onCopy(weapon)} />
          {onDelete && <LineButton verb="Delete" name={weapon.name} onClick={() => onDelete([weapon])} />}
        </div>
      </li>
    ))}
  </ul>
);

export function OwnWeapons(props: Required<Props>): ReactElement {
  const { own, onDelete } = props;
  const [typed, setTyped] = useState("");
  const [wanted, setWanted] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const searchable = own.length >= SEARCH_FROM;
  const matches = nameMatcher(searchable ? typed : "");
  const found = own.filter(({ name }) => matches(name));
  const page = pageOf(found, wanted);
  const remove = (weapons: readonly Weapon[]): void => {
    // The pressed button is about to leave the page.
    list.current?.focus({ preventScroll: true });
    onDelete(weapons);
  };
  const search = (text: string): void => {
    setTyped(text);
    setWanted(0);
  };
  return (
    <div className="stack" ref={list} tabIndex={-1}>
      {own.length === 0 && <p>None yet. Import a file, drop one on this page, or copy one of ours.</p>}
      {searchable && <TextField label="Find one of yours" value={typed} onChange={search} />}
      {own.length > 0 && found.length === 0 && <p className="hint">No weapon has that in its name.</p>}
      <Pager page={page} things="weapons" onTurn={setWanted} />
      <WeaponList {...props} weapons={page.items} onDelete={remove} />
      {found.length > 1 && (
        <div className="row">
          <button type="button" onClick={() => remove(found)}>
            {`Delete ${found.length === own.length ? "all" : "these"} ${counted(found.length, "weapon")}`}
          </button>
        </div>
      )}
    </div>
  );
}

export function OurWeapons(props: Props): ReactElement {
  const replaced = new Set(props.own.map(({ name }) => weaponKey(name)));
  return <WeaponList {...props} weapons={OUR_WEAPONS.filter(({ name }) => !replaced.has(weaponKey(name)))} />;
}
