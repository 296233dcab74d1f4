import { type ReactElement, useState } from "react";
import { BAND_NAMES, BANDS, type BandName, bandOn } from "../../../../coach/dealer/draws";
import type { Theme } from "../../../../coach/dealer/forces";
import { CheckField, type Option, SelectField } from "../../../../kit/fields";
import { NumberField } from "../../../../kit/number-field";
import { TABLE_LIMITS, type TableSize } from "../../../../table/table";
import type { ScreenDrill } from "../../formats/saved-round";
import type { PracticeSettings, Reveal } from "../../formats/settings";
import { DRILL_RULES } from "../../play/round/drills";

type Props = {
  readonly drill: ScreenDrill;
  readonly settings: PracticeSettings;
  readonly onChange: (change: Partial<PracticeSettings>) => void;
};

const OWN_SIZE = "own";
const SIZES: readonly TableSize[] = [
  { width: 72, depth: 48 },
  { width: 48, depth: 48 },
  { width: 44, depth: 30 },
];
const sizeName = ({ width, depth }: TableSize): string => `${width} × ${depth}`;

const REVEAL_OPTIONS: readonly Option<Reveal>[] = [
  { value: "ask", label: "When I ask" },
  { value: "always", label: "After every shot" },
  { value: "end", label: "At the end of the round" },
  { value: "never", label: "Never" },
];
const THEME_OPTIONS: readonly Option<Theme>[] = [
  { value: "twentieth-century", label: "Twentieth century" },
  { value: "fantasy", label: "Fantasy" },
];
const BAND_WORDS: Readonly<Record<BandName, string>> = {
  full: "All",
  close: "Close",
  middle: "Middle",
  long: "Long",
};

function TableFields({ settings: { size }, onChange }: Omit<Props, "drill">): ReactElement {
  const [wantsOwn, setWantsOwn] = useState(false);
  const isOwn = wantsOwn || !SIZES.some((usual) => sizeName(usual) === sizeName(size));
  const choose = (name: string): void => {
    const usual = SIZES.find((candidate) => sizeName(candidate) === name);
    setWantsOwn(!usual);
    if (usual) onChange({ size: usual });
  };
  const sideField = (side: keyof TableSize, label: string): ReactElement => (
    <NumberField
      label={label}
      value={size[side]}
      least={TABLE_LIMITS.minSide}
      most={TABLE_LIMITS.maxSide}
      onChange={(inches) => onChange({ size: { ...size, [side]: inches } })}
    />
  );
  const options = SIZES.map((usual) => ({ value: sizeName(usual), label: sizeName(usual) }));
  return (
    <>
      <SelectField
        label="Table size"
        value={isOwn ? OWN_SIZE : sizeName(size)}
        options={[...options, { value: OWN_SIZE, label: "My own size" }]}
        onChange={choose}
      />
      {isOwn && (
        <div className="own-size">
          {sideField("width", "Width")}
          {sideField("depth", "Depth")}
        </div>
      )}
    </>
  );
}

function DealFields({ drill, settings, onChange }: Props): ReactElement {
  const bands = BAND_NAMES.map((value) => {
    const { low, high } = bandOn(settings.size, BANDS[value]);
    return { value, label: `${BAND_WORDS[value]}: ${Math.round(low)}–${Math.round(high)}″` };
  });
  return (
    <>
      <TableFields settings={settings} onChange={onChange} />
      {drill === "battle" && (
        <p className="hint">A table that does not suit two armies is played as 72 × 48.</p>
      )}
      {drill !== "battle" && drill !== "in-or-out" && (
        <SelectField
          label="Ranges"
          value={settings.band}
          options={bands}
          onChange={(band) => onChange({ band })}
        />
      )}
      <SelectField
        label="Theme"
        value={settings.theme}
        options={THEME_OPTIONS}
        onChange={(theme) => onChange({ theme })}
      />
      <div>
        <CheckField
          label="Use my armoury's weapons and deck"
          checked={settings.ownWeapons}
          onChange={(ownWeapons) => onChange({ ownWeapons })}
        />
        <CheckField
          label="12″ rule at the table's edge"
          checked={settings.rule}
          onChange={(rule) => onChange({ rule })}
        />
        <CheckField label="12″ grid" checked={settings.grid} onChange={(grid) => onChange({ grid })} />
      </div>
      <p className="hint">
        The rule, the grid and a look from overhead are aids, and an aided shot is not rated. A table that you
        have fired on stays as it is.
      </p>
    </>
  );
}

export default function SettingsForm(props: Props): ReactElement {
  const { drill, settings, onChange } = props;
  return (
    <>
      <SelectField
        label="Reveal the true distance"
        value={settings.reveal}
        options={REVEAL_OPTIONS}
        onChange={(reveal) => onChange({ reveal })}
      >
        {DRILL_RULES[drill].oneTable && (
          <p className="hint">This drill keeps one table, so nothing is measured before its last shot.</p>
        )}
      </SelectField>
      {drill === "daily" ? (
        <p className="hint">The Daily has the same tables and weapons for everyone, and no aids.</p>
      ) : (
        <DealFields {...props} />
      )}
    </>
  );
}
