import { type ReactElement, type SubmitEvent, useState } from "react";
import { Dialog } from "../../../kit/dialog";
import type { Weapon } from "../../../systems/cards/rules/weapons";
import { checkForm, type WeaponDraft } from "../play/weapon-form";
import { focusFirstFault, WeaponInputs } from "./weapon-inputs";

type Props = {
  readonly start: WeaponDraft;
  readonly own: readonly Weapon[];
  readonly onSave: (weapon: Weapon) => void;
  readonly onClose: () => void;
};

export function WeaponDialog({ start, own, onSave, onClose }: Props): ReactElement {
  const [fields, setFields] = useState(start.fields);
  const [tried, setTried] = useState(false);
  const { weapon, problems, remarks } = checkForm({ ...start, fields }, own);
  // A name that is not typed yet is no mistake.
  const shown = tried || fields.name !== "" ? problems : { ...problems, name: undefined };
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    setTried(true);
    if (weapon) onSave(weapon);
    else focusFirstFault(event.currentTarget);
  };
  return (
    <Dialog title={start.was === undefined ? "A new weapon" : "Your weapon"} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <WeaponInputs fields={fields} problems={shown} remarks={remarks} onChange={setFields} />
        <button type="submit" className="primary" data-key="Enter">
          Save weapon
        </button>
      </form>
    </Dialog>
  );
}
