import { type Hex, hexRange } from "../../../table/hexes";
import { type TargetPanel, terrainNote, type UnitOption } from "../../hex/play/panel";
import { targetHex } from "../../hex/play/state";
import { hexCount, signed } from "../../hex/play/working";
import { forceAt } from "../../hex/rules/board";
import { hasWall, isIgnored, terrainIn } from "../rules/board";
import { designateSpotter } from "../rules/commands";
import type { Facing } from "../rules/covered-arc";
import { leadersFor, owesBreakdownRoll, type ShotChoice, shotOf } from "../rules/declare";
import { type Game, isInfantry, standingIn, type Team, teamAt, type Weapon } from "../rules/game";
import { canDismantle, isLight, portageOf, towsEasily } from "../rules/mortars";
import { keepsFirepower } from "../rules/spotter";
import { mayAct } from "../rules/turn";
import { type InfantryKind, isGone } from "../rules/units";
import { mayBeFirer, unitsWhere } from "./choosing";
import { blindRefusal } from "./firing";
import { forecastOf } from "./forecast";
import { refusalWords } from "./refusals";
import { type AslState, armedFirer, choiceOf, chosenLeader } from "./state";
import { MORTAR_STATE_WORDS, mortarFigures, TERRAIN_WORDS } from "./wording";

export const unitOptions = (game: Game, units: readonly number[]): UnitOption[] =>
  units.map((value) => ({ value, label: forceAt(game, value).unit.name }));

export type SpotterPanel =
  | { readonly post: "open"; readonly candidates: readonly (UnitOption & { readonly hidden: boolean })[] }
  | { readonly post: "held"; readonly unit: number; readonly note: string; readonly spotted: boolean }
  | { readonly post: "lost"; readonly note: string };

export type WeaponPanel = {
  readonly choice: Weapon["choice"];
  readonly figures: string;
  readonly notes: readonly string[];
  /** Null for a light mortar, which has no covered arc. */
  readonly facing: Facing | null;
  readonly conversion: "Dismantle" | "Assemble" | null;
  readonly offersOpportunityFire: boolean;
  readonly spotter: SpotterPanel;
  readonly leaders: readonly UnitOption[];
  readonly leader: number | null;
  readonly hasSetDice: boolean;
};

export type AimingPanel = TargetPanel & {
  readonly step: "aiming";
  readonly firers: readonly UnitOption[];
  readonly firer: number | null;
  readonly mannedBy: InfantryKind | null;
  readonly weapon: WeaponPanel | null;
  readonly next: "fire" | "breakdownRoll" | "nextPhase";
};

/** Each try reads every unit, and a hex may hold thousands. */
const SPOTTERS_TRIED = 20;

function spotterPanel({ game, spotted }: AslState, firer: number, team: Team): SpotterPanel {
  const { spotter } = team.weapon;
  if (!spotter || spotter.post === "open") {
    const friends = unitsWhere(
      game,
      (force, index) => force.side === team.side && index !== firer && mayBeFirer(force),
    );
    const isNear = (index: number): boolean => hexRange(team.hex, forceAt(game, index).hex) <= 1;
    const able = new Set(
      friends
        .filter(isNear)
        .slice(0, SPOTTERS_TRIED)
        .filter((index) => designateSpotter(game, firer, index, true).ok),
    );
    const ableFirst = [...able, ...friends.filter((index) => !able.has(index))];
    const candidates = unitOptions(game, ableFirst).map((option) => ({
      ...option,
      hidden: forceAt(game, option.value).unit.hidden,
    }));
    return { post: "open", candidates };
  }
  const { unit, marker } = forceAt(game, spotter.unit);
  if (spotter.post === "lost")
    return {
      post: "lost",
      note: `${unit.name} is lost as spotter. Another may be designated once this side’s next Movement Phase has begun (C9.3).`,
    };
  const sentences = [
    `${unit.name} is the spotter${unit.hidden ? ", hidden and recorded" : ""}.`,
    unit.status === "pinned" && "It is pinned, and so pins the shots that it spots.",
    marker &&
      `It ${keepsFirepower(unit) ? "keeps" : "gives up"} its own firepower${marker === "prepFire" ? ", and cannot move this turn" : ""} (C9.3).`,
  ];
  return { post: "held", unit: spotter.unit, note: sentences.filter(Boolean).join(" "), spotted };
}

function weaponNotes({ mortar, state }: Weapon): string[] {
  const dismantled = state === "dismantled";
  const load = portageOf(mortar, dismantled);
  return [
    isLight(mortar)
      ? "A light mortar is a support weapon. It has no covered arc, any infantry fires it well, and a leader may direct it (C9.2)."
      : "A Gun has a covered arc, takes no leader’s modifier, and is best fired by a crew (C9.2).",
    load === null ? "It cannot be carried as it is." : `It is a load of ${load} PP.`,
    canDismantle(mortar) && !dismantled
      ? `Dismantled, it is ${portageOf(mortar, true)} PP (C9.2, A9.8).`
      : "",
    towsEasily(mortar, dismantled) ? "It is towed without the usual costs and limits (C9.1, C10.1)." : "",
  ].filter(Boolean);
}

function weaponPanel(state: AslState, firer: number): WeaponPanel {
  const { game } = state;
  const team = teamAt(game, firer);
  const { weapon } = team;
  const { mortar } = weapon;
  const condition = weapon.state === "ready" ? "" : ` · ${MORTAR_STATE_WORDS[weapon.state]}`;
  return {
    choice: weapon.choice,
    figures: `${isLight(mortar) ? "Light mortar" : "Gun"} ${mortarFigures(mortar)}${condition}`,
    notes: weaponNotes(weapon),
    facing: isLight(mortar) ? null : team.facing,
    conversion: weapon.state === "dismantled" ? "Assemble" : canDismantle(mortar) ? "Dismantle" : null,
    offersOpportunityFire: game.clock.phase === "prep" && !weapon.opportunity,
    spotter: spotterPanel(state, firer, team),
    leaders: leadersFor(game, firer).map(({ index, leadership }) => ({
      value: index,
      label: `${forceAt(game, index).unit.name} (${signed(leadership)})`,
    })),
    leader: chosenLeader(state, firer),
    hasSetDice: weapon.dice.length > 0,
  };
}

export function hexNote(game: Game, firer: number | null, hex: Hex): string {
  const terrain = TERRAIN_WORDS[terrainIn(game, hex)];
  const range = firer === null ? "" : `, at ${hexCount(hexRange(forceAt(game, firer).hex, hex))}`;
  return `${terrain}${hasWall(game, hex) ? " with a wall" : ""}${range}.`;
}

function prospect(
  { game, table }: AslState,
  choice: ShotChoice | null,
): Pick<AimingPanel, "forecast" | "forbidden"> {
  if (!choice) return { forecast: null, forbidden: null };
  const { shot, wasted } = shotOf(game, choice);
  const code = table.guessedRange && wasted !== "owesRoll" ? blindRefusal(game, choice) : wasted;
  return {
    forecast: table.guessedRange || wasted ? null : forecastOf(game, choice, shot),
    forbidden: code && refusalWords(code, game, choice.firer, choice),
  };
}

function nextOf({ game }: AslState, firer: number | null, choice: ShotChoice | null): AimingPanel["next"] {
  if (firer === null) return "fire";
  if (choice && owesBreakdownRoll(game, firer, choice.hex)) return "breakdownRoll";
  return game.forces.some((force) => mayAct(game, force)) ? "fire" : "nextPhase";
}

export function aimingPanel(state: AslState): AimingPanel {
  const { game, firer, target } = state;
  const armed = armedFirer(state);
  const force = firer === null ? null : forceAt(game, firer);
  const choice = choiceOf(state);
  const hex = targetHex(state);
  const named = target && "unit" in target ? target.unit : null;
  const targets = unitsWhere(
    game,
    ({ unit }, index) => index === named || (index !== firer && !isGone(unit)),
  );
  const inHex = hex ? standingIn(game, hex).find((index) => targets.includes(index)) : undefined;
  return {
    step: "aiming",
    firers: unitOptions(game, unitsWhere(game, mayBeFirer)),
    firer,
    mannedBy: force && isInfantry(force) ? force.unit.kind : null,
    weapon: armed === null ? null : weaponPanel(state, armed),
    targets: unitOptions(game, targets),
    target: named ?? inHex ?? null,
    map: state.table.guessedRange
      ? null
      : { grid: game.grid, hex, note: hex ? hexNote(game, firer, hex) : "" },
    ...prospect(state, choice),
    next: nextOf(state, armed, choice),
    terrainNote: terrainNote(game.terrain.filter(isIgnored)),
  };
}
