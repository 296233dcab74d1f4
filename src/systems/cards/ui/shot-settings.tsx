import type { ReactElement } from "react";
import { CheckField, SelectField } from "../../../kit/fields";
import type { ShotSettings } from "../play";

type Props = { readonly settings: ShotSettings; readonly onChange: (change: Partial<ShotSettings>) => void };

export const ShotSettingsForm = ({ settings, onChange }: Props): ReactElement => (
  <>
    <SelectField
      label="Show the true distance"
      value={settings.reveal}
      options={[
        { value: "ask", label: "When I ask" },
        { value: "always", label: "After every shot" },
        { value: "never", label: "Never" },
      ]}
      onChange={(reveal) => onChange({ reveal })}
    />
    <SelectField
      label="The tape starts at"
      value={settings.tapeFrom}
      options={[
        { value: "edge", label: "The edge of the base" },
        { value: "centre", label: "The centre of the base" },
      ]}
      onChange={(tapeFrom) => onChange({ tapeFrom })}
    />
    <SelectField
      label="A die hits on"
      value={settings.hitsOn}
      options={[
        { value: "skillOrMore", label: "Shooting Skill or more" },
        { value: "skillOrLess", label: "Shooting Skill or less" },
      ]}
      onChange={(hitsOn) => onChange({ hitsOn })}
    />
    <SelectField
      label="Reshuffle the deck"
      value={settings.reshuffle}
      options={[
        { value: "whenEmpty", label: "When it runs out" },
        { value: "everyShot", label: "After every shot" },
      ]}
      onChange={(reshuffle) => onChange({ reshuffle })}
    />
    <CheckField
      label="I draw my own cards and roll my own dice"
      checked={settings.ownLuck}
      onChange={(ownLuck) => onChange({ ownLuck })}
    />
  </>
);
