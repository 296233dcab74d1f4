import { rememberLast } from "../../../activity/remember";
import type { Arc, HexHighlight, Label, Line, Mark, Stage, StageFigure } from "../../../activity/stage";
import { tableStage } from "../../../activity/table-stage";
import { hexCentre, hexKey, sameHex } from "../../../table/hexes";
import { along, clamp, directionOf, distanceBetween, turned } from "../../../table/plane";
import type { Table } from "../../../table/table";
import { groundHeight } from "../../../table/terrain";
import { boardView, openingView, viewsAlong } from "../../hex/play/board-view";
import { guessStaging, TAPE_SECONDS } from "../../hex/play/guessed-range";
import { standInHexes } from "../../hex/play/standing";
import { signed } from "../../hex/play/working";
import { vehicleAfter } from "../rules/attack";
import { rotationOf } from "../rules/covered-arc";
import { type Order, sightFrom } from "../rules/declare";
import type { VehicleResult } from "../rules/effect";
import { type Force, forceAt, type Game } from "../rules/game";
import { isLight } from "../rules/mortars";
import { sees } from "../rules/sight";
import { type AslUnit, isGone, isVehicle, isWreck } from "../rules/units";
import { acquisitionCounters, countersOf } from "./counters";
import { viewerOf } from "./forecast";
import { overlayOf } from "./overlay";
import { type AslState, orderOf, progressOf, targetHex, type Underway } from "./state";

const FLIGHT_SECONDS = 0.9;

/** As on the counters: three figures for a squad, two for a half-squad or a crew. */
const FIGURES_SHOWN = { squad: 3, halfSquad: 2, crew: 2, smc: 1, afv: 1, unarmored: 1 } as const;

const gunOf = ({ weapon }: Force): boolean => weapon !== null && !isLight(weapon.mortar);

const figuresOf = rememberLast((table: Table, game: Game): StageFigure[] => {
  const stands = game.forces.map((force) => ({
    hex: force.hex,
    models: FIGURES_SHOWN[force.unit.kind],
    rotation: gunOf(force) ? rotationOf(force.facing) : undefined,
  }));
  return standInHexes(table, game.grid, stands).map((figure) => {
    const { unit } = forceAt(game, figure.ref.unit);
    return isGone(unit) || isWreck(unit) ? { ...figure, fallen: true } : figure;
  });
});

/** An acquisition counter shows where the last guess ended, so it is hidden with the grid. */
const rememberedCounters = rememberLast((game: Game, figures: readonly StageFigure[], gridShown: boolean) => [
  ...(gridShown ? acquisitionCounters(game) : []),
  ...countersOf(game, figures),
]);

/** While dice are still falling, each unit already shows what the earlier ones did to it. */
const gameSoFar = rememberLast((game: Game, underway: Underway | null): Game => {
  if (!underway || underway.before !== game) return game;
  const changes = progressOf(underway.shot, underway.faces).steps.flatMap((step): AslUnit[] => {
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

type Markings = { readonly lines: Line[]; readonly hexHighlights: HexHighlight[]; readonly labels: Label[] };

/** The thread, with whatever blocks or hinders it, and a Gun's covered arc. */
function sightMarkings(game: Game, order: Order): Markings {
  const { grid } = game;
  const firer = forceAt(game, order.firer);
  const viewer = viewerOf(game, order);
  const sight = sightFrom(game, viewer, order.hex);
  const [from, to] = [hexCentre(grid, firer.hex), hexCentre(grid, order.hex)];
  const eye = forceAt(game, viewer).hex;
  const lines: Line[] = [
    { id: "thread", from: hexCentre(grid, eye), to, style: "thread", tone: sees(sight) ? "plain" : "danger" },
  ];
  if (!sameHex(eye, firer.hex)) lines.push({ id: "range", from, to, style: "dashed", tone: "guess" });
  for (const edge of gunOf(firer) ? [-30, 30] : []) {
    const direction = turned({ x: 0, y: 1 }, rotationOf(firer.facing) + edge);
    lines.push({
      id: `arc ${edge}`,
      from,
      to: along(from, direction, grid.hexSize * 2),
      style: "dashed",
      tone: firer.side,
    });
  }
  const troubles = [
    ...sight.obstacles.map((hex, at) => ({ hex, tone: "danger" as const, text: at === 0 ? "Blocks" : "" })),
    ...sight.hindrances.map(({ hex, value }) => ({
      hex,
      tone: "warning" as const,
      text: `Hinders ${signed(value)}`,
    })),
  ];
  return {
    lines: lines.filter((line) => distanceBetween(line.from, line.to) > 0),
    hexHighlights: troubles.map(({ hex, tone }) => ({
      id: `${tone} ${hexKey(hex)}`,
      hex,
      tone,
      style: "outline",
    })),
    labels: troubles
      .filter(({ text }) => text)
      .map(({ hex, tone, text }) => ({
        id: `${tone} ${hexKey(hex)}`,
        at: { ...hexCentre(grid, hex), z: 1 },
        text,
        tone,
      })),
  };
}

function shellOf({ before, order, shot, faces, guess, plays }: Underway): Arc[] {
  const { steps, outcome } = progressOf(shot, faces);
  const attempts = steps.find((step) => step.step === "attempts");
  const { grid, terrain } = before;
  const aimedAt = shot.target ? hexCentre(grid, order.hex) : guess?.point;
  if (!aimedAt || !(attempts || outcome)) return [];
  const from = hexCentre(grid, forceAt(before, order.firer).hex);
  // ASL has no scatter: a miss is shown at the edge of its hex.
  const missed = attempts?.units.length && attempts.units.every(({ hit }) => hit === "miss");
  const aside = turned(directionOf(aimedAt, from), 50);
  const to = missed ? along(aimedAt, aside, grid.hexSize * 0.45) : aimedAt;
  return [
    {
      id: "shell",
      from: { ...from, z: groundHeight(terrain, from) + 0.9 },
      to: { ...to, z: groundHeight(terrain, to) },
      apex: clamp(distanceBetween(from, to) * 0.35, 4, 16),
      burst: grid.hexSize * (missed ? 0.4 : 0.8),
      trace: true,
      timing: plays === "shell" ? { start: 0, seconds: FLIGHT_SECONDS } : undefined,
    },
  ];
}

function marksOf({ firer, target, underway, game }: AslState, shown: boolean): Mark[] {
  const mark = (kind: Mark["kind"], unit: number): Mark => ({ id: kind, kind, model: { unit, model: 0 } });
  if (firer === null) return [];
  if (game.clock.phase === "movement") return [mark("selected", firer)];
  const named = target && "unit" in target && (!shown || !underway) ? [mark("target", target.unit)] : [];
  return [mark("firer", firer), ...named];
}

export function stageOf(state: AslState): Stage {
  const { table, underway, firer } = state;
  const game = gameSoFar(state.game, underway);
  const bare = tableStage(table);
  const figures = figuresOf(table, game);
  const moving = game.clock.phase === "movement";
  const shown = !state.guessedRange || Boolean(underway?.guess);
  const order = underway?.order ?? (moving ? null : orderOf(state));
  const hex = underway?.order.hex ?? (moving ? null : targetHex(state));
  const onTable = underway?.wasted !== "offTable";
  const sight = shown && order && onTable ? sightMarkings(underway?.before ?? game, order) : null;
  const plays = underway?.plays;
  const tape =
    underway?.guess &&
    guessStaging(game.grid, underway.guess, { runs: plays === "tape", measured: underway.measured });
  const target: HexHighlight[] =
    shown && hex && onTable ? [{ id: "target", hex, tone: "guess", style: "fill" }] : [];
  const views =
    hex && firer !== null && onTable
      ? viewsAlong(game.grid, game.terrain, forceAt(game, firer).hex, hex, "firer")
      : [];
  return {
    ...bare,
    ...tape,
    view: state.guessedRange ? bare.view : openingView(table.size),
    figures,
    counters: rememberedCounters(game, figures, shown),
    smoke: smokeOf(game),
    marks: marksOf(state, shown),
    hexes: shown ? overlayOf(table) : undefined,
    hexHighlights: [...target, ...(sight?.hexHighlights ?? [])],
    lines: sight?.lines,
    labels: [...(tape?.labels ?? []), ...(sight?.labels ?? [])],
    arcs: underway ? shellOf(underway) : undefined,
    presets: [boardView(table.size), ...bare.presets, ...(shown ? views : views.slice(0, 1))],
    cue: { number: state.cue, seconds: plays ? (plays === "tape" ? TAPE_SECONDS : FLIGHT_SECONDS) : 0 },
  };
}
