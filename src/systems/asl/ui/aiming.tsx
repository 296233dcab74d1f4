import type { ReactElement } from "react";
import { SelectField } from "../../../kit/fields";
import { FireBar } from "../../hex/ui/fire-bar";
import { TargetFields } from "../../hex/ui/target-fields";
import type { AslAction, AslPanel } from "../play";
import type { WeaponPanel } from "../play/aiming-panel";
import { FACING_WORDS, KIND_WORDS } from "../play/wording";
import { MortarSelect, OwnMortarFields } from "./mortar-fields";
import { SpotterFields } from "./spotter-fields";

type Act = (action: AslAction) => void;
type Props = { readonly panel: Extract<AslPanel, { step: "aiming" }>; readonly act: Act };

const CREWS = (["crew", "squad", "halfSquad", "smc"] as const).map((value) => ({
  value,
  label: KIND_WORDS[value],
}));
const NO_LEADER = -1;
/** They stay beside the Fire button, where more would fill a phone. The odds below have every unit. */
const HEADLINES_SHOWN = 3;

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
      {weapon && <SpotterFields key={panel.firer} spotter={weapon.spotter} act={act} />}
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
  const { next, forecast } = panel;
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
      >
        {forecast && (
          <div>
            {forecast.headlines.slice(0, HEADLINES_SHOWN).map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        )}
      </FireBar>
      {panel.weapon?.hasSetDice && !panel.ownDice && (
        <p className="hint">The table sets the dice for this mortar’s first shot.</p>
      )}
      {panel.terrainNote && <p className="hint">{panel.terrainNote}</p>}
    </>
  );
}

/** What a mortar can do instead of firing, and what its counter says. */
export function MortarOrders({
  weapon,
  act,
}: {
  readonly weapon: WeaponPanel;
  readonly act: Act;
}): ReactElement {
  return (
    <>
      <div className="row">
        {weapon.offersOpportunityFire && (
          <button type="button" onClick={() => act({ type: "opportunityFire" })}>
            Hold for Opportunity Fire
          </button>
        )}
        {weapon.conversion && (
          <button type="button" onClick={() => act({ type: "convert" })}>
            {weapon.conversion}
          </button>
        )}
      </div>
      {weapon.facing !== null && (
        <SelectField
          label="Set up facing"
          value={weapon.facing}
          options={FACING_WORDS.map((label, value) => ({ value, label }))}
          onChange={(facing) => act({ type: "face", facing })}
        />
      )}
      <p className="hint">{weapon.notes.join(" ")}</p>
    </>
  );
}
