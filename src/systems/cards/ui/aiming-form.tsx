import { type ReactElement, useState } from "react";
import { ActionBar } from "../../../kit/action-bar";
import { RadioField, SelectField } from "../../../kit/fields";
import { FireBadge } from "../../../kit/fire-badge";
import { GuessField } from "../../../kit/guess-field";
import { Alert } from "../../../kit/messages";
import { Portrait } from "../../../kit/portrait";
import { PrimaryButton } from "../../../kit/primary-button";
import type { ShotAction } from "../play";
import type { AimingPanel } from "../play/aiming-panel";
import type { Ammunition } from "../rules/order";
import "./shot.css";

type Props = { readonly panel: AimingPanel; readonly act: (action: ShotAction) => void };

const AMMUNITION_WORDS: Readonly<Record<Ammunition, string>> = {
  blast: "Blast",
  ap: "Armour-piercing",
  plain: "Shot",
};

export function PartyChooser({
  panel,
  act,
  of: role,
}: Props & { readonly of: "firer" | "target" }): ReactElement {
  const party = panel[role];
  const stepper = (by: 1 | -1, word: string, arrow: string): ReactElement => (
    <button type="button" onClick={() => act({ type: "stepModel", role, by })}>
      <span aria-hidden="true">{arrow}</span>
      <span className="unseen">{`${word} ${role === "firer" ? "firing" : "declared"} model`}</span>
    </button>
  );
  return (
    <div className="party">
      {party && <Portrait figure={party.figure} side={party.side} />}
      <SelectField
        label={role === "firer" ? "Firer" : "Target"}
        value={party?.unit ?? null}
        options={panel.units.map(({ unit, name }) => ({ value: unit, label: name }))}
        onChange={(unit) => act({ type: role === "firer" ? "chooseFirer" : "chooseTarget", unit })}
      >
        {party && (
          <p className="hint party-note">
            {party.side === "blue" ? "Blue" : "Red"},{" "}
            {party.models > 1 ? `model ${party.number} of ${party.models}` : party.base}
          </p>
        )}
      </SelectField>
      {party && party.survivors > 1 && (
        <div className="stepper">
          {stepper(-1, "Previous", "‹")}
          {stepper(1, "Next", "›")}
        </div>
      )}
    </div>
  );
}

export const WeaponChooser = ({ panel: { weapon, weapons }, act }: Props): ReactElement => (
  <SelectField
    label="Weapon"
    placeholder="Choose a weapon for this unit"
    value={weapon?.name ?? null}
    options={weapons.map(({ name, fire }) => ({ value: name, label: `${name} (${fire})` }))}
    onChange={(name) => act({ type: "giveWeapon", name })}
  >
    {weapon && (
      <p className="hint weapon-figures">
        <FireBadge fire={weapon.fire} />
        <span>
          {weapon.figures}.{weapon.ours && " Our stand-in figures."}
        </span>
      </p>
    )}
  </SelectField>
);

export const AmmunitionChooser = ({ panel, act }: Props): ReactElement | null =>
  panel.ammunitionChoices.length > 1 ? (
    <RadioField
      label="Ammunition"
      hideLabel
      value={panel.ammunition}
      options={panel.ammunitionChoices.map((value) => ({ value, label: AMMUNITION_WORDS[value] }))}
      onChange={(ammunition) => act({ type: "chooseAmmunition", ammunition })}
    />
  ) : null;

/** The firer, the target, the weapon and how it fires. */
export const Declaration = ({ panel, act }: Props): ReactElement => (
  <>
    <PartyChooser panel={panel} act={act} of="firer" />
    <PartyChooser panel={panel} act={act} of="target" />
    <WeaponChooser panel={panel} act={act} />
    <RadioField
      label="Mode"
      hideLabel
      value={panel.mode}
      hint={panel.lacks?.reason}
      options={[
        { value: "direct", label: "Direct", disabled: panel.lacks?.mode === "direct" },
        { value: "indirect", label: "Indirect", disabled: panel.lacks?.mode === "indirect" },
      ]}
      onChange={(mode) => act({ type: "chooseMode", mode })}
    />
    <AmmunitionChooser panel={panel} act={act} />
  </>
);

export function AimingForm({ panel, act }: Props): ReactElement {
  const [guess, setGuess] = useState("");
  const direct = panel.mode === "direct";
  return (
    <>
      <Declaration panel={panel} act={act} />
      <ActionBar>
        <Alert>{panel.refusal}</Alert>
        <div className="fire-row">
          {direct ? (
            <p className="hint">No guess is needed. If the tape reaches, it hits on {panel.hitsOn}.</p>
          ) : (
            <GuessField value={guess} onChange={setGuess} />
          )}
          <PrimaryButton takesFocus={direct} onClick={() => act({ type: "fire", guess })}>
            Fire
          </PrimaryButton>
        </div>
      </ActionBar>
    </>
  );
}
