import { hexLabel } from "../../../table/hexes";
import type { Forecast } from "../../hex/play/panel";
import { hexCount, type OddsGroup, percent, signed, type WorkingStep } from "../../hex/play/working";
import { forceAt } from "../../hex/rules/board";
import { aimAt, coverIn, type Shot, type TargetHex } from "../rules/attack";
import { groundOf, type ShotChoice, sightFrom, spotterOf } from "../rules/declare";
import type { Game } from "../rules/game";
import { totalOf } from "../rules/modifiers";
import {
  INFANTRY_FATES,
  MOST_UNITS_FOR_ODDS,
  mortarOdds,
  type UnitOdds,
  unitOdds,
  VEHICLE_FATES,
} from "../rules/odds";
import { hinders } from "../rules/sight";
import { shotModifiers, toHitNumber, unitModifiers } from "../rules/to-hit";
import { type AslUnit, isTarget, isVehicle } from "../rules/units";
import { figureRow, modifierRows, totalRow } from "./rows";
import { HIT_WORDS, resultWords, STATUS_WORDS, TERRAIN_WORDS } from "./wording";

export const viewerOf = (game: Game, { firer, spotted }: ShotChoice): number =>
  (spotted ? spotterOf(game, firer) : null) ?? firer;

function sightStep(game: Game, choice: ShotChoice, { range }: TargetHex): WorkingStep {
  const viewer = viewerOf(game, choice);
  const ground = groundOf(game);
  const { hindrances } = sightFrom(game, viewer, choice.hex);
  const rows = hindrances.map(({ hex, value }) => {
    const { terrain, vehicle } = ground(hex);
    const causes = [hinders(terrain) && TERRAIN_WORDS[terrain], vehicle && "Wreck or AFV"].filter(Boolean);
    return {
      label: `${causes.join(", ")} in ${hexLabel(hex)}`,
      value: signed(value),
      rule: vehicle ? "D9.4" : "A6.7",
    };
  });
  return {
    title: `Sight from ${forceAt(game, viewer).unit.name}`,
    rule: "C9.3",
    rows: [figureRow("Range from the mortar, in hexes", range, "C9.4"), ...rows],
  };
}

function numberStep({ firing, acquisition }: Shot, target: TargetHex): WorkingStep {
  const { basic, modifiers, modified } = toHitNumber(firing.mortar, target.range);
  const shared = shotModifiers(firing, aimAt(target, acquisition));
  const own = target.units
    .filter(isTarget)
    .flatMap((unit) =>
      unitModifiers(unit).map((each) => ({ ...each, label: `${each.label}: ${unit.name} only` })),
    );
  return {
    title: "To Hit, Area Target Type",
    rule: "C9.1",
    rows: [
      figureRow(`Basic To Hit number at ${hexCount(target.range)}`, basic, "C3.33"),
      ...modifierRows(modifiers),
      totalRow("Modified To Hit number", modified),
      ...modifierRows(shared),
      { label: "DRM on the roll", value: signed(totalOf(shared)), total: true },
      ...modifierRows(own),
    ],
  };
}

/** From the mildest result to the worst. */
const RESULT_ORDER = ["none", "PTC", "NMC", "MC", "K/", "KIA", ...VEHICLE_FATES];
const severityOf = (result: string): number =>
  RESULT_ORDER.indexOf(result.replace(/\d/g, "")) * 10 + Number(result.replace(/\D/g, ""));

function unitGroup(unit: AslUnit, { hits, results, fates }: UnitOdds): OddsGroup {
  const line = <K>(
    label: string,
    keys: readonly K[],
    tally: ReadonlyMap<K, number>,
    words: (key: K) => string,
  ): OddsGroup["lines"][number] => ({
    label,
    chances: keys
      .map((key) => ({ label: words(key), chance: tally.get(key) ?? 0 }))
      .filter(({ chance }) => chance > 1e-12),
  });
  const rolled = [...results.keys()].sort((a, b) => severityOf(a) - severityOf(b));
  return {
    title: unit.name,
    lines: [
      line("To Hit", ["miss", "hit", "critical"] as const, hits, (hit) => HIT_WORDS[hit]),
      ...(isVehicle(unit) ? [] : [line("Hit, with this IFT result", rolled, results, resultWords)]),
      line(
        "In the end",
        isVehicle(unit) ? VEHICLE_FATES : INFANTRY_FATES,
        fates,
        (fate) => STATUS_WORDS[fate],
      ),
    ],
  };
}

function mortarGroup({ firing }: Shot): OddsGroup {
  const { fireAgain, breaksDown, expectedShots } = mortarOdds(firing);
  const chances = [
    { label: "Fires again", chance: fireAgain },
    { label: "Breaks down", chance: breaksDown },
  ];
  const note = `On average ${expectedShots.toFixed(2)} shots in the phase, this one included.`;
  return { title: "The mortar", lines: [{ label: "After the shot", chances }], note };
}

export function forecastOf(game: Game, choice: ShotChoice, shot: Shot): Forecast {
  const { firing, target } = shot;
  if (!target) return { headlines: [], working: [], odds: [mortarGroup(shot)] };
  const working = [sightStep(game, choice, target), numberStep(shot, target)];
  const units = target.units.filter(isTarget);
  const spared = target.units.some(({ kind }) => kind === "smc") ? ["Fire on an SMC is left out."] : [];
  if (units.length > MOST_UNITS_FOR_ODDS) {
    const headlines = [`Odds are worked out for up to ${MOST_UNITS_FOR_ODDS} units in a hex.`, ...spared];
    return { headlines, working, odds: [mortarGroup(shot)] };
  }
  const aim = aimAt(target, shot.acquisition);
  const odds = unitOdds(units, firing, aim, coverIn(target));
  const allowance = toHitNumber(firing.mortar, aim.range).modified - totalOf(shotModifiers(firing, aim));
  const headlines = units.map((unit, at) => {
    const needed = allowance - totalOf(unitModifiers(unit));
    const roll = needed < 2 ? "a 2 and then 1–3" : needed === 2 ? "a 2" : `${Math.min(12, needed)} or less`;
    return `${unit.name} is hit on ${roll}: ${percent(1 - (odds[at]?.hits.get("miss") ?? 0))}.`;
  });
  return {
    headlines: [
      ...(units.length > 0 ? headlines : ["Nothing there can be hit, but the hex can be acquired."]),
      ...spared,
    ],
    working,
    odds: [...odds.map((each, at) => unitGroup(units[at] as AslUnit, each)), mortarGroup(shot)],
  };
}
