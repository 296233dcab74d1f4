import type { ReactElement } from "react";
import { CheckField, DraftField, optionsOf, SelectField } from "../../../kit/fields";
import { WholeField } from "../../hex/ui/whole-field";
import type { UnitFactsProps } from "../../loaded-system";
import { withFacts } from "../play/set-up";
import { KIND_WORDS, MORTAR_STATE_WORDS, STATUS_WORDS } from "../play/wording";
import { type FullFacts, factsOf } from "../rules/counters";
import { ASL_LIMITS, type AslFacts, MOST_SET_DICE, UNIT_KINDS, VEHICLE_STATES } from "../rules/facts";
import { canDismantle, isLight, mortarOf } from "../rules/mortars";
import { MortarSelect, OwnMortarFields } from "./mortar-fields";

type Props = { readonly facts: FullFacts; readonly set: (facts: AslFacts) => void };

const flag = (
  { facts, set }: Props,
  label: string,
  key: "concealed" | "hidden" | "foxhole" | "openTopped" | "moving",
): ReactElement => <CheckField label={label} checked={facts[key]} onChange={(on) => set({ [key]: on })} />;

const whole = (
  { facts, set }: Props,
  label: string,
  key: "morale" | "brokenMorale" | "leadership" | "size",
): ReactElement => (
  <WholeField
    label={label}
    value={facts[key]}
    limits={ASL_LIMITS[key === "brokenMorale" ? "morale" : key]}
    onChange={(value) => set({ [key]: value })}
  />
);

function MortarFacts({ facts: { mortar, mortarState, dice }, set }: Props): ReactElement {
  const select = (
    <MortarSelect
      choice={mortar === "none" ? null : mortar}
      onChange={(choice) => set({ mortar: choice, mortarState: "ready" })}
      onNone={() => set({ mortar: "none" })}
    />
  );
  const weapon = mortar === "none" ? null : mortarOf(mortar);
  const states = (["ready", "dismantled", "towed"] as const).filter(
    (state) => weapon && (state === "ready" || (state === "towed" ? !isLight(weapon) : canDismantle(weapon))),
  );
  const setDice = (text: string): string | null => {
    const faces = [...text.replace(/[\s,;]/g, "")].map(Number);
    if (faces.length > MOST_SET_DICE || !faces.every((face) => face >= 1 && face <= 6))
      return `Type up to ${MOST_SET_DICE} faces from 1 to 6, each coloured die before its white.`;
    set({ dice: faces });
    return null;
  };
  return (
    <>
      <div className="row even">
        {select}
        {states.length > 1 && (
          <SelectField
            label="Mortar is"
            value={mortarState}
            options={optionsOf(states, MORTAR_STATE_WORDS)}
            onChange={(value) => set({ mortarState: value })}
          />
        )}
      </div>
      {typeof mortar === "object" && (
        <OwnMortarFields own={mortar} onChange={(own) => set({ mortar: own })} />
      )}
      {weapon && (
        <DraftField
          label="Dice for its first shot"
          placeholder="Random"
          value={dice.join(" ")}
          onCommit={setDice}
        />
      )}
    </>
  );
}

const InfantryFacts = (props: Props): ReactElement => (
  <>
    <div className="hex-figures">
      {whole(props, "Morale", "morale")}
      {whole(props, "Broken morale", "brokenMorale")}
      {props.facts.kind === "smc" && whole(props, "Leadership", "leadership")}
    </div>
    <MortarFacts {...props} />
    <div className="row hex-flags">
      {flag(props, "Concealed", "concealed")}
      {flag(props, "Hidden", "hidden")}
      {flag(props, "In a foxhole", "foxhole")}
    </div>
  </>
);

const ARMOUR_WORDS = { thin: "All 4 or less", normal: "In between", thick: "All 8 or more" } as const;

const VehicleFacts = (props: Props): ReactElement => (
  <>
    <div className="row even">
      {props.facts.kind === "afv" && (
        <SelectField
          label="Armour factors"
          value={props.facts.armor}
          options={optionsOf(["thin", "normal", "thick"], ARMOUR_WORDS)}
          onChange={(armor) => props.set({ armor })}
        />
      )}
      {whole(props, "Target size DRM", "size")}
    </div>
    <div className="row hex-flags">
      {props.facts.kind === "afv" && flag(props, "Open-topped", "openTopped")}
      {flag(props, "Has moved", "moving")}
      {flag(props, "Concealed", "concealed")}
    </div>
  </>
);

/** The editor's form for what ASL adds to a unit. */
export function AslUnitFacts({ unit, onChange }: UnitFactsProps): ReactElement {
  const facts = factsOf(unit);
  const set = (changed: AslFacts): void => onChange(withFacts(unit, changed));
  const vehicle = facts.kind === "afv" || facts.kind === "unarmored";
  return (
    <>
      <div className="row even">
        <SelectField
          label="ASL counter"
          value={facts.kind}
          options={optionsOf(UNIT_KINDS, { ...KIND_WORDS, smc: "SMC (leader)" })}
          onChange={(kind) => set({ kind })}
        />
        {vehicle ? (
          <SelectField
            label="State"
            value={facts.vehicleState}
            options={optionsOf(VEHICLE_STATES, STATUS_WORDS)}
            onChange={(vehicleState) => set({ vehicleState })}
          />
        ) : (
          <SelectField
            label="State"
            value={facts.status}
            options={optionsOf(["goodOrder", "pinned", "broken"], STATUS_WORDS)}
            onChange={(status) => set({ status })}
          />
        )}
      </div>
      {vehicle ? <VehicleFacts facts={facts} set={set} /> : <InfantryFacts facts={facts} set={set} />}
    </>
  );
}
