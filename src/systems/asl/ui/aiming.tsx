import type { ReactElement } from "react";
import { optionsOf, SelectField } from "../../../kit/fields";
import type { HexPanel } from "../../hex/play/panel";
import { FireBar } from "../../hex/ui/fire-bar";
import { Command } from "../../hex/ui/steps";
import { TargetFields } from "../../hex/ui/target-fields";
import type { PanelProps } from "../../loaded-system";
import type { AimingPanel, WeaponPanel } from "../play/aiming-panel";
import type { AslAction } from "../play/state";
import { FACING_WORDS, KIND_WORDS } from "../play/wording";
import { INFANTRY_KINDS } from "../rules/units";
import { MortarSelect, OwnMortarFields } from "./mortar-fields";
import { SpotterFields } from "./spotter-fields";

type Props = PanelProps<AslAction, AimingPanel & HexPanel>;

const CREWS = optionsOf(INFANTRY_KINDS, KIND_WORDS);
const NO_LEADER = -1;

function Choices({ panel, act }: Props): ReactElement {
  const { weapon } = panel;
  return (
    <>
      <SelectField
        label="Firer"
        value={panel.firer}
        options={panel.firers}
        onChange={(unit) => act({ type: "chooseFirer", unit })}
      />
      <div className="hex-pair wide">
        <MortarSelect
          choice={weapon?.choice ?? null}
          onChange={(choice) => act({ type: "giveMortar", choice })}
        />
        <SelectField
          label="Manned by"
          value={panel.mannedBy}
          options={CREWS}
          onChange={(kind) => act({ type: "manWith", kind })}
        />
        {weapon && <p className="hint">{weapon.figures}</p>}
      </div>
      {typeof weapon?.choice === "object" && (
        <OwnMortarFields own={weapon.choice} onChange={(choice) => act({ type: "giveMortar", choice })} />
      )}
      <TargetFields panel={panel} act={act} />
      {weapon && <SpotterFields key={panel.firer} panel={weapon.spotter} act={act} />}
      {weapon && weapon.leaders.length > 0 && (
        <SelectField
          label="Directed by"
          value={weapon.leader ?? NO_LEADER}
          options={[{ value: NO_LEADER, label: "No leader" }, ...weapon.leaders]}
          onChange={(unit) => act({ type: "chooseLeader", unit: unit === NO_LEADER ? null : unit })}
        />
      )}
    </>
  );
}

export function Aiming({ panel, act }: Props): ReactElement {
  const { next } = panel;
  if (panel.firers.length === 0) return <p>This table has no infantry to man a mortar. Add some in Edit.</p>;
  const guesses = panel.guessedRange && next === "fire";
  return (
    <>
      <Choices panel={panel} act={act} />
      <FireBar
        panel={panel}
        guessFrom={guesses ? "mortar" : null}
        action={{ fire: "Fire", breakdownRoll: "Roll for breakdown", nextPhase: "Next phase" }[next]}
        onPress={(guess) => act(next === "nextPhase" ? { type: "nextPhase" } : { type: "fire", guess })}
        mostHeadlines={3}
      />
      {panel.weapon?.hasSetDice && !panel.ownDice && (
        <p className="hint">The table sets the dice for this mortar’s first shot.</p>
      )}
    </>
  );
}

/** What a mortar can do instead of firing, and what its counter says. */
export function MortarCommands({ panel: weapon, act }: PanelProps<AslAction, WeaponPanel>): ReactElement {
  return (
    <>
      <div className="row">
        {weapon.offersOpportunityFire && (
          <Command act={act} type="opportunityFire" label="Hold for Opportunity Fire" />
        )}
        {weapon.conversion && <Command act={act} type="convert" label={weapon.conversion} />}
      </div>
      {weapon.facing !== null && (
        <SelectField
          label="Set up facing"
          placeholder="Between two corners"
          value={Number.isInteger(weapon.facing) ? weapon.facing : null}
          options={FACING_WORDS.map((label, value) => ({ value, label }))}
          onChange={(facing) => act({ type: "face", facing })}
        />
      )}
      <p className="hint">{weapon.notes.join(" ")}</p>
    </>
  );
}
