import { type ReactElement, useEffect, useState } from "react";
import { lobs } from "../../../../coach/dealer/guns";
import { DRILL_LIST } from "../../../../coach/drill-list";
import { RadioField, SelectField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { SCALES } from "../../../../table/scale";
import type { SetUp } from "../../formats/settings";
import { type GameChoice, isChosen, loadGameChoices } from "../../game-choices";
import { chooseSettings } from "../../use-saved-round";
import { DrillList } from "./drill-list";
import type { SheetProps } from "./round-panel";

const SCALE_OPTIONS = SCALES.map((value) => ({ value, label: `${value} mm` }));

function GameFields({ panel: { settings, ignores } }: SheetProps): ReactElement {
  const lengths = useLengths();
  const [games, setGames] = useState<readonly GameChoice[]>([]);
  useEffect(() => void loadGameChoices().then(setGames), []);
  const game = games.find((choice) => isChosen(choice, settings));
  const uses = (key: keyof SetUp): boolean => !ignores.includes(key);
  const weapons = (game?.weapons ?? []).filter(lobs).map(({ name, minRange, maxRange }) => ({
    value: name,
    label: maxRange ? `${name}, ${lengths.bare(minRange)}–${lengths.size(maxRange)}` : name,
  }));
  return (
    <>
      <SelectField
        label="What do you play?"
        value={game?.name ?? null}
        options={games.map(({ name }) => ({ value: name, label: name }))}
        onChange={(name) =>
          chooseSettings({ ...games.find((choice) => choice.name === name)?.setUp, weapon: "" })
        }
      >
        {game?.credit && <p className="hint">{game.credit}</p>}
      </SelectField>
      {uses("scale") && (
        <RadioField
          label="Scale"
          hideLabel
          value={settings.scale}
          options={SCALE_OPTIONS}
          onChange={(scale) => chooseSettings({ scale })}
        />
      )}
      {uses("weapon") && (
        <SelectField
          label="Weapon"
          value={settings.weapon}
          options={[{ value: "", label: "Any, with no range given" }, ...weapons]}
          onChange={(weapon) => chooseSettings({ weapon })}
        >
          {settings.weapon && (
            <p className="hint">It is dealt within its range. That is a hint, so it is not rated.</p>
          )}
        </SelectField>
      )}
    </>
  );
}

export default function RoundMenu({ panel, act }: SheetProps): ReactElement {
  const takesGame = !DRILL_LIST[panel.drill].isShared && !panel.ignores.includes("system");
  return (
    <>
      {takesGame && <GameFields panel={panel} act={act} />}
      <DrillList current={panel.drill} />
      {panel.mayGiveUp && (
        <button type="button" onClick={() => act({ type: "giveUp" })}>
          End this drill
        </button>
      )}
    </>
  );
}
