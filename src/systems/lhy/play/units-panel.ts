import { hexLabel, sameHex } from "../../../table/hexes";
import type { UnitOption } from "../../hex/play/panel";
import { gridIsShown } from "../../hex/play/state";
import { signed } from "../../hex/play/working";
import { terrainAt } from "../rules/board";
import { type FullFacts, fullFacts, isCombatUnit, isLoaded, isVehicle } from "../rules/counters";
import { type Force, type Game, markersAt, standingIn } from "../rules/game";
import { byHex, isHe } from "../rules/markers";
import { freedomsOf } from "../rules/movement";
import { mayHelp } from "../rules/resolution";
import { unitOptions } from "./calling-panel";
import { onBoard } from "./choosing";
import type { LhyState } from "./state";
import { pileWords } from "./summary";
import { terrainWords, unitWords } from "./wording";

export type Freedom = { readonly label: string; readonly answer: string; readonly limited: boolean };

export type UnitsPanel = {
  readonly step: "units";
  readonly units: readonly UnitOption[];
  readonly unit: number;
  readonly note: string;
  readonly facts: FullFacts;
  readonly where: string;
  readonly rule: string;
  readonly freedoms: readonly Freedom[];
  readonly mayWithdraw: boolean;
  readonly mayStep: boolean;
  /** null with no friend in its hex. */
  readonly together: boolean | null;
  /** For a Russian leader: the units whose hex he could be named to help. */
  readonly help: { readonly options: readonly UnitOption[]; readonly chosen: number | null } | null;
};

const free = (label: string, answer = "Yes"): Freedom => ({ label, answer, limited: false });
const bound = (label: string, answer = "No"): Freedom => ({ label, answer, limited: true });

function entering(game: Game, force: Force, named: boolean): Freedom {
  const label = "Enter";
  if (freedomsOf(game, force).leave === "never") return bound(label, "No hex, by itself");
  const barred = byHex(game.markers.filter(isHe)).filter(
    ({ hex }) => !sameHex(hex, force.hex) && !freedomsOf(game, force, hex).mayEnter,
  );
  if (barred.length === 0) return free(label, "No marker bars its way");
  return bound(
    label,
    `Not ${named ? barred.map(({ hex }) => hexLabel(hex)).join(" or ") : "a Primary Impact Hex"}`,
  );
}

function freedomLines(game: Game, force: Force, named: boolean): Freedom[] {
  const { impact, seesOut, mayFire, leave, mayRecover, fireModifier, recoveryModifier } = freedomsOf(
    game,
    force,
  );
  const attack = "attacked on the way, with no TEM";
  const leaving = {
    never: bound("Leave", "Never by itself"),
    withdrawOnly: bound("Leave", `Only by withdrawing, ${attack}`),
    freely: impact === "none" ? free("Leave") : bound("Leave", `Yes, but ${attack}`),
  };
  const unless = (label: string, may: boolean, modifier: number, what: string): Freedom => {
    if (!may) return bound(label);
    return modifier === 0 ? free(label) : bound(label, `Suppressed: ${signed(modifier)} to ${what}`);
  };
  const held = [
    game.resolved.length > 0 && "Not once fire is being resolved",
    force.shocked && "Not while Shocked",
    isLoaded(force) && "Only with its vehicle",
  ].find(Boolean);
  return [
    seesOut ? free("See out") : bound("See out"),
    unless("Fire", mayFire, fireModifier, "its fire"),
    held ? bound("Enter", held) : entering(game, force, named),
    held ? bound("Leave", held) : leaving[leave],
    ...(isVehicle(force) ? [] : [unless("Recover", mayRecover, recoveryModifier, "its die")]),
  ];
}

function helpOf(game: Game, leader: Force): UnitsPanel["help"] {
  if (leader.kind !== "leader" || leader.nation !== "russian") return null;
  const units = onBoard(game).filter(
    (force) => force.side === leader.side && isCombatUnit(force) && mayHelp(game, leader, force.hex),
  );
  const chosen = units.find(({ hex }) => leader.helps && sameHex(hex, leader.helps));
  return { options: unitOptions(units), chosen: chosen?.index ?? null };
}

export function unitsPanel(state: LhyState, force: Force): UnitsPanel {
  const { game } = state;
  const named = gridIsShown(state);
  const { impact, leave } = freedomsOf(game, force);
  const place = pileWords(markersAt(game, force.hex)) || terrainWords(terrainAt(game, force.hex));
  const hasCompany = standingIn(game, force.hex).some(
    (other) => other !== force && other.side === force.side && !isLoaded(other),
  );
  const mayMove = game.resolved.length === 0 && !isLoaded(force);
  return {
    step: "units",
    units: unitOptions(onBoard(game)),
    unit: force.index,
    note: unitWords(force),
    facts: fullFacts(force),
    where: `${named ? hexLabel(force.hex) : "Its hex"}: ${place}`,
    rule: { none: "", primary: "11.4.7.1", secondary: "11.4.7.2" }[impact],
    freedoms: freedomLines(game, force, named),
    mayWithdraw: impact !== "none" && leave !== "never" && !isVehicle(force) && mayMove,
    mayStep: leave === "freely" && mayMove && !force.shocked,
    together: hasCompany ? state.together : null,
    help: helpOf(game, force),
  };
}
