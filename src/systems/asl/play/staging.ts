import { rememberLast } from "../../../activity/remember";
import type { Arc, Line, Mark, Stage, StageFigure } from "../../../activity/stage";
import { hexCentre, hexIsOnTable, sameHex } from "../../../table/hexes";
import type { Lengths } from "../../../table/lengths";
import { along, clamp, directionOf, distanceBetween, turned } from "../../../table/plane";
import type { Table } from "../../../table/table";
import { groundHeight } from "../../../table/terrain";
import {
  groundAt,
  hexNotice,
  hexStage,
  highlight,
  lineBetween,
  type Markings,
  viewsAlong,
} from "../../hex/play/staging";
import { standInHexes } from "../../hex/play/standing";
import { gridIsShown, targetHex } from "../../hex/play/state";
import { overlayTintedBy } from "../../hex/play/tints";
import { signed } from "../../hex/play/working";
import { forceAt } from "../../hex/rules/board";
import { vehicleAfter } from "../rules/attack";
import { hasWall, terrainIn } from "../rules/board";
import { rotationOf, turnToward } from "../rules/covered-arc";
import { type ShotChoice, sightFrom } from "../rules/declare";
import type { VehicleResult } from "../rules/effect";
import type { Force, Game } from "../rules/game";
import { isLight } from "../rules/mortars";
import { sees } from "../rules/sight";
import { type AslUnit, isGone, isVehicle, isWreck } from "../rules/units";
import { acquisitionCounters, countersOf } from "./counters";
import { shotIn } from "./firing";
import { viewerOf } from "./forecast";
import { type AslState, choiceOf, type ShotUnderway } from "./state";

const FLIGHT_SECONDS = 0.9;

export const overlay = overlayTintedBy((board, hex) => {
  const terrain = terrainIn(board, hex);
  return [...(terrain === "open" ? [] : [terrain]), ...(hasWall(board, hex) ? (["wall"] as const) : [])];
});

/** As on the counters: three figures for a squad, two for a half-squad or a crew. */
const FIGURES_SHOWN = { squad: 3, halfSquad: 2, crew: 2, smc: 1, afv: 1, unarmored: 1 } as const;

const gunOf = ({ weapon }: Force): boolean => weapon !== null && !isLight(weapon.mortar);

const figuresOf = rememberLast((table: Table, game: Game): StageFigure[] => {
  const stands = game.forces.map((force) => ({
    hex: force.hex,
    models: FIGURES_SHOWN[force.unit.kind],
    rotation: gunOf(force) ? rotationOf(force.facing) : undefined,
    fallen: isGone(force.unit) || isWreck(force.unit),
  }));
  return standInHexes(table, game.grid, stands);
});

/** An acquisition counter shows where the last guess ended, so it is hidden with the grid. */
const rememberedCounters = rememberLast((game: Game, figures: readonly StageFigure[], gridShown: boolean) => [
  ...(gridShown ? acquisitionCounters(game) : []),
  ...countersOf(game, figures),
]);

/** While dice are still falling, each unit already shows what the earlier ones did to it. */
const gameSoFar = rememberLast((game: Game, underway: ShotUnderway | null): Game => {
  if (!underway?.wanted) return game;
  const changes = underway.steps.flatMap((step): AslUnit[] => {
    if (step.step === "check") return [step.after];
    if (step.step === "casualties") return step.units.map(({ after }) => after);
    return step.step === "effect" && isVehicle(step.unit)
      ? [vehicleAfter(step.unit, step.effect.result as VehicleResult)]
      : [];
  });
  if (changes.length === 0) return game;
  const latest = new Map(changes.map((unit) => [unit.name, unit]));
  return {
    ...game,
    forces: game.forces.map((force) => ({ ...force, unit: latest.get(force.unit.name) ?? force.unit })),
  };
});

const smokeOf = rememberLast(({ forces, grid }: Game) =>
  forces.flatMap(({ unit, hex }, index) =>
    unit.status === "burning" ? [{ id: `blaze ${index}`, at: hexCentre(grid, hex), diameter: 1.6 }] : [],
  ),
);

/** The thread, with whatever blocks or hinders it, and a Gun's covered arc. */
function sightMarkings(game: Game, choice: ShotChoice): Required<Markings> {
  const { grid } = game;
  const firer = forceAt(game, choice.firer);
  const viewer = viewerOf(game, choice);
  const sight = sightFrom(game, viewer, choice.hex);
  const { obstacles, hindrances } = sight;
  const eye = forceAt(game, viewer).hex;
  const from = hexCentre(grid, firer.hex);
  const turn = turnToward(firer.facing, firer.hex, choice.hex);
  const corner = turn.steps === 0 ? turn.facing : Math.round(firer.facing);
  const arc = (gunOf(firer) ? [-30, 30] : []).map((edge): Line => {
    const to = along(from, turned({ x: 0, y: 1 }, rotationOf(corner) + edge), grid.hexSize * 2);
    return { id: `arc ${edge}`, from, to, style: "dashed", tone: firer.side };
  });
  return {
    lines: [
      ...lineBetween(grid, eye, choice.hex, "thread", sees(sight) ? "plain" : "danger"),
      ...(sameHex(eye, firer.hex) ? [] : lineBetween(grid, firer.hex, choice.hex, "dashed", "guess")),
      ...arc,
    ],
    hexHighlights: [
      ...obstacles.map((hex) => highlight(hex, "danger")),
      ...hindrances.map(({ hex }) => highlight(hex, "warning")),
    ],
    labels: [
      ...obstacles.slice(0, 1).map((hex) => hexNotice(grid, hex, "Blocks", "danger")),
      ...hindrances.map(({ hex, value }) => hexNotice(grid, hex, `Hinders ${signed(value)}`, "warning")),
    ],
  };
}

function shellOf({ before, procedure: choice, steps, guess, plays }: ShotUnderway): Arc | null {
  const { grid, terrain } = before;
  const landing = steps.findIndex(({ step }) => step === "attempts" || step === "outcome");
  const aimedAt = shotIn(before, choice).wasted ? guess?.point : hexCentre(grid, choice.hex);
  if (!aimedAt || landing < 0) return null;
  const from = groundAt(before, forceAt(before, choice.firer).hex);
  // ASL has no scatter: a miss is shown at the edge of its hex.
  const attempts = steps.find((step) => step.step === "attempts")?.units ?? [];
  const missed = attempts.length > 0 && attempts.every(({ hit }) => hit === "miss");
  const to = missed ? along(aimedAt, turned(directionOf(aimedAt, from), 50), grid.hexSize * 0.45) : aimedAt;
  return {
    id: "shell",
    from: { ...from, z: from.z + 0.9 },
    to: { ...to, z: groundHeight(terrain, to) },
    apex: clamp(distanceBetween(from, to) * 0.35, 4, 16),
    burst: grid.hexSize * (missed ? 0.4 : 0.8),
    trace: true,
    timing: plays && plays.from <= landing ? { start: 0, seconds: FLIGHT_SECONDS } : undefined,
  };
}

function marksOf({ firer, target, underway, game }: AslState, shown: boolean): Mark[] {
  const mark = (kind: Mark["kind"], unit: number): Mark => ({ id: kind, kind, model: { unit, model: 0 } });
  if (firer === null) return [];
  if (game.clock.phase === "movement") return [mark("selected", firer)];
  const named = target && "unit" in target && (!shown || !underway) ? [mark("target", target.unit)] : [];
  return [mark("firer", firer), ...named];
}

export function stageOf(state: AslState, lengths: Lengths): Stage {
  const { table, underway, firer } = state;
  const game = gameSoFar(state.game, underway);
  const figures = figuresOf(table, game);
  const moving = game.clock.phase === "movement";
  const shown = gridIsShown(state);
  const choice = underway?.procedure ?? (moving ? null : choiceOf(state));
  const aimedAt = choice?.hex ?? (moving ? null : targetHex(state));
  const hex = aimedAt && hexIsOnTable(game.grid, aimedAt) ? aimedAt : null;
  const sight = shown && choice && hex ? sightMarkings(underway?.before ?? game, choice) : null;
  const shell = underway && shellOf(underway);
  return hexStage(state, lengths, {
    ...sight,
    figures,
    counters: rememberedCounters(game, figures, shown),
    smoke: smokeOf(game),
    marks: marksOf(state, shown),
    hexes: shown ? overlay(table) : undefined,
    hexHighlights: shown && hex ? [highlight(hex, "guess", "fill"), ...(sight?.hexHighlights ?? [])] : [],
    arcs: shell ? [shell] : undefined,
    presets: hex && firer !== null ? viewsAlong(game, forceAt(game, firer).hex, hex, "firer") : [],
    seconds: shell?.timing?.seconds ?? 0,
  });
}
