import { forceAt } from "../../hex/rules/board";
import type { Game } from "../rules/game";
import { MORTARS, type MortarType } from "../rules/mortars";
import { WITHDRAWAL_HEXES } from "../rules/movement";
import { RUSSIAN_COMMAND_HEXES } from "../rules/request";
import type { Refusal } from "./state";

type AboutUnit = Extract<Refusal, { unit: number }>["code"];

const PLAIN = {
  noTarget: "Choose a target, type a hex, or point at the table.",
  noEnemy: "The house rule needs an enemy to guess at. Add one in Edit, or turn the house rule off.",
  noRefuge: `A withdrawal ends 1 to ${WITHDRAWAL_HEXES} hexes away, nearer the unit’s own table edge, in a hex free of enemies, water and Primary markers (10.3.1).`,
} as const;

const barredState = (name: string, state: string): string =>
  `${name} is ${state}, so it may not call fire (11.4.4.1).`;

function aboutUnit(name: string, mortar: MortarType): Readonly<Record<AboutUnit, string>> {
  const owner = mortar === "platoon81" ? "battalion" : "company";
  return {
    fireResolved: "This turn’s fire is being resolved, so no more may be called until the next turn (5.0).",
    mortarNotReady: `This mortar has fired and has not recovered. From the end of the turn after it fired, it needs 1–${MORTARS[mortar].recoversOn} (11.4.8).`,
    notItsMortar: `This mortar answers only to its own ${owner}, and ${name} is of another (11.4.4).`,
    unitKind: `${name} is neither a leader nor a non-vehicular combat unit, so it may not call fire (11.4.4).`,
    alreadyActed: `${name} has acted this turn. A unit calls fire before it acts (11.4.4).`,
    farFromLeader: `${name} is Russian, so it needs a leader within ${RUSSIAN_COMMAND_HEXES} hexes to call fire (11.4.4).`,
    disrupted: barredState(name, "Disrupted"),
    regrouping: barredState(name, "Regrouping"),
    heroic: barredState(name, "Heroic"),
    outOfCommand: barredState(name, "Out of Command"),
    inPrimaryImpactHex: barredState(name, "in a Primary Impact Hex"),
    inAssaultHex: `${name} is in an Assault hex. From there only a leader may call fire, and only on his own position (11.4.4.1).`,
    movingVehicle: barredState(name, "on a moving vehicle"),
    noLineOfSight: `${name} has no line of sight to that hex (11.4.4, 4.2).`,
    friendlyUnits:
      "That hex holds a friendly non-vehicular unit. Only a leader may call fire on friends, and only on his own position (11.4.4).",
    tooLate: "This turn’s fire is being resolved, and units move before that (5.0).",
    carried: `${name} is loaded, and goes where its vehicle goes.`,
    shocked: `${name} is Shocked, and stays where it is.`,
    rooted: `${name} never leaves a hex by itself.`,
    withdrawOnly: `${name} is in a Primary Impact Hex, which it may leave only by withdrawing (11.4.7.1).`,
    mayNotEnter: `${name} may not enter a Primary Impact Hex. Only a tank without riders may (11.4.7.1).`,
    water: "That hex is water.",
    offTable: "That hex is off the table.",
    nowhereToWithdraw: `${name} has no hex to withdraw to (10.3.1).`,
  };
}

export function refusalWords(refusal: Refusal, game: Game, mortar: MortarType): string {
  if ("unit" in refusal) return aboutUnit(forceAt(game, refusal.unit).name, mortar)[refusal.code];
  return PLAIN[refusal.code];
}
