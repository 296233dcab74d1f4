import { type ReactElement, type SubmitEvent, useState } from "react";
import { Dialog } from "../../../kit/dialog";
import { useLengths } from "../../../kit/lengths";
import type { Weapon } from "../../../systems/cards/rules/weapons";
import { restatedFields } from "../formats/weapon-fields";
import { checkForm, type WeaponDraft } from "../play/weapon-form";
import { focusFirstFault, WeaponInputs } from "./weapon-inputs";

type Props = {
  readonly start: WeaponDraft;
  readonly own: readonly Weapon[];
  readonly onSave: (weapon: Weapon) => void;
  readonly onClose: () => void;
};

export function WeaponDialog({ start, own, onSave, onClose }: Props): ReactElement {
  const lengths = useLengths();
  const [fields, setFields] = useState(() => restatedFields(start.fields, undefined, lengths));
  const [tried, setTried] = useState(false);
  const checked = checkForm({ ...start, fields }, own, lengths);
  // A name that is not typed yet is no mistake.
  const isEarly = !checked.ok && !tried && fields.name === "";
  const shown = isEarly ? { ...checked, problems: { ...checked.problems, name: undefined } } : checked;
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    setTried(true);
    if (checked.ok) onSave(checked.weapon);
    else focusFirstFault(event.currentTarget);
  };
  return (
    <Dialog title={start.was === undefined ? "A new weapon" : "Your weapon"} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <WeaponInputs fields={fields} checked={shown} onChange={setFields} />
        <button type="submit" className="primary" data-key="Enter">
          Save weapon
        </button>
      </form>
    </Dialog>
  );
}
