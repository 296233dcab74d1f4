import type { ReactElement } from "react";
import type { AimingPanel } from "../../activity/shot/aiming-panel";
import type { ShotAction } from "../../activity/shot/state";
import { SIDE_NAMES } from "../../table/table";
import { ActionBar } from "../action-bar";
import { RadioField, SelectField } from "../fields";
import { FireBadge } from "../fire-badge";
import { GuessField, useGuess } from "../guess-field";
import { Alert } from "../messages";
import { Portrait } from "../portrait";
import { PrimaryButton } from "../primary-button";
import "./shot.css";

type Props = { readonly panel: AimingPanel; readonly act: (action: ShotAction) => void };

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
        options={(panel.offered?.[role] ?? panel.units).map(({ unit, name }) => ({
          value: unit,
          label: name,
        }))}
        onChange={(unit) => act({ type: role === "firer" ? "chooseFirer" : "chooseTarget", unit })}
      >
        {party && (
          <p className="hint party-note">
            {SIDE_NAMES[party.side]},{" "}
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

export const WeaponChooser = ({ panel: { weapon, weapons, hasModes }, act }: Props): ReactElement => (
  <SelectField
    label="Weapon"
    placeholder="Choose a weapon for this unit"
    value={weapon?.name ?? null}
    options={weapons.map(({ name, fire }) => ({ value: name, label: hasModes ? `${name} (${fire})` : name }))}
    onChange={(name) => act({ type: "giveWeapon", name })}
  >
    {weapon && (
      <p className="hint weapon-figures">
        {hasModes && <FireBadge fire={weapon.fire} />}
        <span>{weapon.figures}</span>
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
      options={panel.ammunitionChoices}
      onChange={(ammunition) => act({ type: "chooseAmmunition", ammunition })}
    />
  ) : null;

/** The firer, the target, the weapon and how it fires. */
const Declaration = ({ panel, act }: Props): ReactElement => (
  <>
    <PartyChooser panel={panel} act={act} of="firer" />
    <PartyChooser panel={panel} act={act} of="target" />
    <WeaponChooser panel={panel} act={act} />
    {panel.hasModes && (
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
    )}
    <AmmunitionChooser panel={panel} act={act} />
  </>
);

export function AimingForm({ panel, act }: Props): ReactElement {
  const guess = useGuess(panel.weapon?.limits);
  const direct = panel.mode === "direct";
  const fire = (): void =>
    direct ? act({ type: "fire" }) : guess.use((inches) => act({ type: "fire", guess: inches }));
  return (
    <>
      <Declaration panel={panel} act={act} />
      {!direct && <p className="hint">{panel.tapeHint}</p>}
      <ActionBar>
        <Alert>{(!direct && guess.problem) || panel.refusal}</Alert>
        <div className="fire-row">
          {direct ? (
            <p className="hint">No guess is needed. {panel.directHint}</p>
          ) : (
            <GuessField value={guess.text} onChange={guess.type} />
          )}
          <PrimaryButton takesFocus={direct} onClick={fire}>
            Fire
          </PrimaryButton>
        </div>
      </ActionBar>
    </>
  );
}
