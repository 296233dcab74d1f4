import { counted } from "../../../formats/words";
import { type Hex, hexIsOnTable, hexLabel } from "../../../table/hexes";
import type { Forecast } from "../../hex/play/panel";
import { type OddsGroup, type OddsLine, percent, signed } from "../../hex/play/working";
import { forceAt } from "../../hex/rules/board";
import { isVehicle } from "../rules/counters";
import { type Call, requestOf, salvoOf, strengthAt } from "../rules/fire-action";
import { type Game, standingIn, swallowsIn } from "../rules/game";
import { MORTARS } from "../rules/mortars";
import { chanceGranted, type HexOdds, salvoOdds } from "../rules/odds";
import { firstIsFree, markersIn, type Salvo } from "../rules/placement";
import { isFireOnMyPosition } from "../rules/request";
import { LEAST_VALUE, placedValue } from "../rules/value";
import { strengthRows } from "./report";

const WASTE_WORDS = {
  water: "is lost in the water (11.4.11)",
  offTable: "is lost off the table",
  tooLow: `would be below ${signed(LEAST_VALUE)}, and is not placed (11.2)`,
} as const;

function linesFor(game: Game, { hex, tests, vehicleHit }: HexOdds, call: Call): OddsLine[] {
  const { side } = forceAt(game, call.observer);
  const vehicles = standingIn(game, hex).filter(isVehicle);
  const lines = tests.map(({ unit, unharmed, disrupted, casualty }) => ({
    label: `${hexLabel(hex)}, ${unit.name}${unit.side === side ? " (a friend)" : ""}`,
    chances: [
      { label: "Unharmed", chance: unharmed },
      { label: "Disrupted", chance: disrupted },
      { label: "Casualty", chance: casualty },
    ],
  }));
  if (vehicles.length === 0) return lines;
  const label = `${hexLabel(hex)}, ${vehicles.length === 1 ? vehicles[0]?.name : "one of its vehicles"}`;
  return [...lines, { label, chances: [{ label: "Hit", chance: vehicleHit }] }];
}

function targetWords(game: Game, { hex, tests, vehicleHit }: HexOdds): string[] {
  const units = standingIn(game, hex);
  const vehicles = units.filter(isVehicle);
  const lines = tests.map(
    ({ unit, disrupted, casualty }) =>
      `${unit.name}: ${disrupted > 0 ? `${percent(disrupted)} Disrupted, ` : ""}${percent(casualty)} casualty.`,
  );
  if (vehicles.length > 0)
    lines.push(`${vehicles.length === 1 ? vehicles[0]?.name : "A vehicle"}: ${percent(vehicleHit)} hit.`);
  if (units.some(({ kind }) => kind === "fp")) lines.push("Mortars cannot harm a Fortified Position.");
  return lines;
}

function placingWords(salvo: Salvo): string {
  const markers = counted(markersIn(salvo), salvo.ammo === "he" ? "HE marker" : "smoke marker");
  if (firstIsFree(salvo)) return `${markers}. The first needs no roll.`;
  return `${markers}. ${salvo.hindered ? "Sight is hindered" : "The mortar is Russian"}, so even the first is rolled for.`;
}

/** The exact odds of a call that falls on `target`. */
export function forecastOf(game: Game, call: Call, target: Hex): Forecast {
  const salvo = salvoOf(game, call, target);
  const request = requestOf(game, call);
  const { hexes, friendHarmed, friendlyVehicleHit } = salvoOdds(
    game,
    salvo,
    forceAt(game, call.observer).side,
  );
  const granted = isFireOnMyPosition(request)
    ? [`Granted on ${request.observer.cohesion} or less: ${percent(chanceGranted(request))}. If it is:`]
    : [];
  const landing: OddsGroup = {
    title: "where markers land",
    lines: [
      {
        label: "At least one, in the target hex and in each neighbour",
        chances: hexes
          .filter(({ hex }) => hexIsOnTable(game.grid, hex))
          .map(({ hex, marked }) => ({ label: hexLabel(hex), chance: marked })),
      },
    ],
  };
  const strength = strengthAt(game, target, MORTARS[call.mortar].primary);
  const loss =
    swallowsIn(game)(target) ?? (call.ammo === "he" && placedValue(strength) === null ? "tooLow" : null);
  const wasted = loss ? [`A marker on ${hexLabel(target)} ${WASTE_WORDS[loss]}.`] : [];
  if (call.ammo === "smoke")
    return { headlines: [...granted, ...wasted, placingWords(salvo)], working: [], odds: [landing] };

  const effects = hexes.flatMap((hex) => linesFor(game, hex, call));
  const onTarget = hexes.slice(0, 1).flatMap((odds) => targetWords(game, odds));
  const risks = [
    friendHarmed > 0 && `${percent(friendHarmed)} that one is harmed`,
    friendlyVehicleHit > 0 && `${percent(friendlyVehicleHit)} that a vehicle is hit`,
  ].filter(Boolean);
  const note =
    "For the unit that is tested in each hex, if nobody moves. HE markers that are already there count too.";
  return {
    headlines: [
      ...granted,
      ...(loss ? wasted : onTarget),
      risks.length > 0 ? `Risk to friends: ${risks.join(", and ")}.` : "No risk to friends.",
    ],
    working: [
      {
        title: `A Primary marker on ${hexLabel(target)}`,
        rule: "11.4.6",
        rows: strengthRows(game, target, strength),
        verdicts: [placingWords(salvo)],
      },
    ],
    odds: effects.length > 0 ? [{ title: "effect", lines: effects, note }, landing] : [landing],
  };
}
