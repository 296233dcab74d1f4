import type { ReactElement } from "react";
import { DraftField } from "../../../kit/fields";
import { factFields } from "../../hex/ui/fact-fields";
import type { UnitFactsProps } from "../../loaded-system";
import { withFacts } from "../play/set-up";
import { KIND_WORDS, MORTAR_STATE_WORDS, STATUS_WORDS } from "../play/wording";
import { type FullFacts, factsOf } from "../rules/counters";
import { ASL_LIMITS, type AslFacts, MOST_SET_DICE, UNIT_KINDS, VEHICLE_STATES } from "../rules/facts";
import { canDismantle, isLight, mortarOf } from "../rules/mortars";
import { MortarSelect, OwnMortarFields } from "./mortar-fields";

type Props = { readonly facts: FullFacts; readonly set: (facts: AslFacts) => void };

function MortarFacts({ facts, set }: Props): ReactElement {
  const { mortar, dice } = facts;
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
        <MortarSelect
          choice={mortar === "none" ? null : mortar}
          onChange={(choice) => set({ mortar: choice })}
          onNone={() => set({ mortar: "none" })}
        />
        {states.length > 1 &&
          factFields(facts, set).choice("Mortar is", "mortarState", MORTAR_STATE_WORDS, states)}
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

const ARMOUR_WORDS = { thin: "All 4 or less", normal: "In between", thick: "All 8 or more" } as const;

/** The editor's form for what ASL adds to a unit. */
export function AslUnitFacts({ unit, onChange }: UnitFactsProps): ReactElement {
  const facts = factsOf(unit);
  const set = (changed: AslFacts): void => onChange(withFacts(unit, changed));
  const { flag, whole, choice } = factFields(facts, set);
  const counter = choice("ASL counter", "kind", { ...KIND_WORDS, smc: "SMC (leader)" }, UNIT_KINDS);
  return facts.kind === "afv" || facts.kind === "unarmored" ? (
    <>
      <div className="row even">
        {counter}
        {choice("State", "vehicleState", STATUS_WORDS, VEHICLE_STATES)}
      </div>
      <div className="row even">
        {facts.kind === "afv" && choice("Armour factors", "armor", ARMOUR_WORDS)}
        {whole("Target size DRM", "size", ASL_LIMITS.size)}
      </div>
      <div className="row hex-flags">
        {facts.kind === "afv" && flag("Open-topped", "openTopped")}
        {flag("Has moved", "moving")}
        {flag("Concealed", "concealed")}
      </div>
    </>
  ) : (
    <>
      <div className="row even">
        {counter}
        {choice("State", "status", STATUS_WORDS, ["goodOrder", "pinned", "broken"])}
      </div>
      <div className="hex-figures">
        {whole("Morale", "morale", ASL_LIMITS.morale)}
        {whole("Broken morale", "brokenMorale", ASL_LIMITS.morale)}
        {facts.kind === "smc" && whole("Leadership", "leadership", ASL_LIMITS.leadership)}
      </div>
      <MortarFacts facts={facts} set={set} />
      <div className="row hex-flags">
        {flag("Concealed", "concealed")}
        {flag("Hidden", "hidden")}
        {flag("In a foxhole", "foxhole")}
      </div>
    </>
  );
}
