import { type ReactElement, useState } from "react";
import { suitsBattle } from "../../../../coach/dealer/battle";
import { BAND_NAMES, BANDS, type BandName, bandOn } from "../../../../coach/dealer/draws";
import { DRILL_LIST } from "../../../../coach/drill-list";
import { CheckField, type Option, optionsOf, SelectField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { NumberField } from "../../../../kit/number-field";
import { UnitsField } from "../../../../kit/units-field";
import { INCHES } from "../../../../table/lengths";
import { MATS, TABLE_LIMITS, type TableSize, TILE_INCHES } from "../../../../table/table";
import { type Reveal, type SetUp, USUAL_SET_UP } from "../../formats/settings";
import { chooseSettings } from "../../use-saved-round";
import type { SheetProps } from "./round-panel";

const OWN_SIZE = "own";

const REVEAL_OPTIONS: readonly Option<Reveal>[] = [
  { value: "ask", label: "When I ask" },
  { value: "always", label: "After every shot" },
  { value: "end", label: "At the end of the round" },
  { value: "never", label: "Never" },
];
const BAND_WORDS: Readonly<Record<BandName, string>> = {
  full: "All",
  close: "Close",
  middle: "Middle",
  long: "Long",
};

function SizeFields({
  panel: {
    drill,
    settings: { size },
  },
}: SheetProps): ReactElement {
  const lengths = useLengths();
  const nameOf = ({ width, depth }: TableSize): string =>
    `${lengths.figure(width)} × ${lengths.figure(depth)}`;
  const [wantsOwn, setWantsOwn] = useState(false);
  const isOwn = wantsOwn || !lengths.tables.some((usual) => nameOf(usual) === nameOf(size));
  const choose = (name: string): void => {
    const usual = lengths.tables.find((candidate) => nameOf(candidate) === name);
    setWantsOwn(!usual);
    if (usual) chooseSettings({ size: usual });
  };
  const sideField = (side: keyof TableSize, label: string): ReactElement => (
    <NumberField
      label={label}
      value={size[side]}
      least={TABLE_LIMITS.minSide}
      most={TABLE_LIMITS.maxSide}
      onChange={(inches) => chooseSettings({ size: { ...size, [side]: inches } })}
    />
  );
  const options = lengths.tables.map((usual) => ({ value: nameOf(usual), label: nameOf(usual) }));
  return (
    <>
      <SelectField
        label="Table size"
        value={isOwn ? OWN_SIZE : nameOf(size)}
        options={[...options, { value: OWN_SIZE, label: "My own size" }]}
        onChange={choose}
      >
        {drill === "battle" && !suitsBattle(size) && (
          <p className="hint">
            That does not suit two armies, so Battle is played on {nameOf(lengths.tables[0])}.
          </p>
        )}
      </SelectField>
      {isOwn && (
        <div className="own-size">
          {sideField("width", "Width")}
          {sideField("depth", "Depth")}
        </div>
      )}
    </>
  );
}

function DealFields({ panel, act }: SheetProps): ReactElement {
  const lengths = useLengths();
  const { settings } = panel;
  const uses = (key: keyof SetUp): boolean => !panel.ignores.includes(key);
  const whole = (inches: number): number => Math.round(inches * lengths.perInch);
  const bands = BAND_NAMES.map((value) => {
    const { low, high } = bandOn(settings.size, BANDS[value]);
    return { value, label: `${BAND_WORDS[value]}: ${whole(low)}–${whole(high)}${lengths.mark}` };
  });
  const tiles = `${lengths === INCHES ? "2 ft" : `${whole(TILE_INCHES)}${lengths.mark}`} tiles`;
  const square = lengths.size(lengths.square);
  return (
    <>
      {uses("size") && <SizeFields panel={panel} act={act} />}
      {uses("mat") && (
        <SelectField
          label="Table top"
          value={settings.mat}
          options={optionsOf(MATS, { grass: "Grass", desert: "Desert", snow: "Snow", tiles })}
          onChange={(mat) => chooseSettings({ mat })}
        />
      )}
      {uses("band") && (
        <SelectField
          label="Ranges"
          value={settings.band}
          options={bands}
          onChange={(band) => chooseSettings({ band })}
        />
      )}
      <div>
        {uses("ownWeapons") && settings.system === USUAL_SET_UP.system && (
          <CheckField
            label="Use my armoury's weapons and deck"
            checked={settings.ownWeapons}
            onChange={(ownWeapons) => chooseSettings({ ownWeapons })}
          />
        )}
        <CheckField
          label={`${square} rule at the table's edge`}
          checked={settings.rule}
          onChange={(rule) => chooseSettings({ rule })}
        />
        <CheckField
          label={`${square} grid`}
          checked={settings.grid}
          onChange={(grid) => chooseSettings({ grid })}
        />
      </div>
      <p className="hint">
        Tiles, the rule, the grid and a look from overhead are aids, and an aided shot is not rated. A table
        that you have fired on stays as it is.
      </p>
    </>
  );
}

export default function SettingsForm({ panel, act }: SheetProps): ReactElement {
  return (
    <>
      <UnitsField />
      <SelectField
        label="Reveal the true distance"
        value={panel.settings.reveal}
        options={REVEAL_OPTIONS}
        onChange={(reveal) => chooseSettings({ reveal })}
      >
        {panel.oneTable && (
          <p className="hint">This drill keeps one table, so nothing is measured before its last shot.</p>
        )}
      </SelectField>
      {DRILL_LIST[panel.drill].isShared ? (
        <p className="hint">Everyone gets the same tables and weapons in this round, and no aids.</p>
      ) : (
        <DealFields panel={panel} act={act} />
      )}
    </>
  );
}
