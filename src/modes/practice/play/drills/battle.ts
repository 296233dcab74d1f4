import { rememberLast } from "../../../../activity/remember";
import * as shooting from "../../../../activity/shot";
import { orderOf, withFirer, withTargetUnit } from "../../../../activity/shot/declare";
import { fieldOf, type ShotState } from "../../../../activity/shot/state";
import type { Line, StageFigure } from "../../../../activity/stage";
import { chanceFrom, seeded } from "../../../../chance/random";
import { dealBattle, GUNS_IN_BATTLE, type Scenario, suitsBattle } from "../../../../coach/dealer/battle";
import { GUESS_LIMITS } from "../../../../coach/dealer/guns";
import { combatantAt } from "../../../../table/battlefield";
import { miniatureOf, modelKey, type Table, type TableSize } from "../../../../table/table";
import type { SavedRound } from "../../formats/saved-round";
import { roundFiguresOf } from "../../formats/settings";
import { takingAnyName } from "../round/dealing";
import type { DrillRules } from "../round/drill-rules";
import type { Scene } from "../round/state";

const TURNS = 4;
const turnOf = (number: number): number => Math.ceil(number / GUNS_IN_BATTLE);
const gunOf = (number: number): number => (number - 1) % GUNS_IN_BATTLE;

/** The moves are round figures in the player's unit, and stop short of the player's line. */
function scenarioOf({ id, setUp }: SavedRound): Scenario {
  const { square, perInch } = roundFiguresOf(setUp);
  const moves = setUp.isMetric ? [10, 12, 15] : [4, 5, 6];
  const advances = chanceFrom(seeded(`${id} moves`)).shuffled(moves.map((move) => move / perInch));
  return { gap: 2 * square, advances };
}

function mayFire(shot: ShotState): boolean {
  const order = orderOf(shot, GUESS_LIMITS.low);
  return typeof order !== "string" && !shot.gunnery.refusal(fieldOf(shot), order);
}

/** Hands the shot to this gun, or to the next that still stands and has something to fire at. */
function readied(shot: ShotState, gun: number): ShotState | undefined {
  const field = fieldOf(shot);
  const enemy = new Set(field.models.filter(({ side }) => side === "red").map(({ ref }) => ref.unit));
  for (let step = 0; step < GUNS_IN_BATTLE && enemy.size > 0; step += 1) {
    const firer = { unit: (gun + step) % GUNS_IN_BATTLE, model: 0 };
    if (!combatantAt(field, firer) || shot.fates[modelKey(firer)]?.marker === "delayed") continue;
    const manned = withFirer(shot, firer);
    const kept = manned.target && enemy.has(manned.target.unit) ? [manned] : [];
    const aimed = [...kept, ...[...enemy].map((unit) => withTargetUnit(manned, unit))].find(mayFire);
    if (aimed) return aimed;
  }
  return undefined;
}

/** The fallen lie where they fell. */
function advanced(shot: ShotState, inches: number): ShotState {
  const units = shot.table.units.map((unit, index) => {
    if (unit.side === "blue") return unit;
    const models = unit.models.map((model, place) =>
      shot.fates[modelKey({ unit: index, model: place })]?.removed
        ? model
        : { ...model, y: model.y - inches },
    );
    return { ...unit, models };
  });
  return { ...shot, table: { ...shot.table, units } };
}

/** The table as it will be for the shot after shot `number`, before a gun takes it. */
function cleared({ shot, lastTurn }: Scene, number: number, saved: SavedRound): ShotState {
  const next = shooting.step(shot, { type: "nextShot" });
  if (gunOf(number + 1) !== 0) return next;
  // A gun that was delayed in the turn before this one has now missed its turn.
  const fates = Object.entries(next.fates).map(([key, fate]) => [
    key,
    lastTurn?.fates[key]?.marker === "delayed" ? { ...fate, marker: undefined } : fate,
  ]);
  return advanced(
    { ...next, fates: Object.fromEntries(fates) },
    scenarioOf(saved).advances[turnOf(number) - 1] ?? 0,
  );
}

const deploymentLines = rememberLast(({ width, depth }: TableSize, gap: number): Line[] =>
  (["blue", "red"] as const).map((tone) => {
    const y = (depth + (tone === "blue" ? -gap : gap)) / 2;
    return { id: `deployment ${tone}`, from: { x: 0, y }, to: { x: width, y }, style: "dashed", tone };
  }),
);

const ghostsOf = rememberLast((before: Table | undefined, now: Table): StageFigure[] =>
  (before?.units ?? []).flatMap(({ side, models }, unit) =>
    models.flatMap((model, index) =>
      now.units[unit]?.models[index]?.y === model.y
        ? []
        : { ...miniatureOf(model), ref: { unit, model: index }, side, z: 0 },
    ),
  ),
);

export default {
  shots: TURNS * GUNS_IN_BATTLE,
  oneTable: true,
  choosesTarget: true,
  ignores: ["band"],
  again: "Next battle",
  setUp: (chosen) =>
    suitsBattle(chosen.size) ? chosen : { ...chosen, size: roundFiguresOf(chosen).tables[0] },
  deal({ chance, options, saved, arms }) {
    const gunnery = takingAnyName(options.gunnery);
    const { table, guns, viewpoint } = dealBattle(chance, options, scenarioOf(saved));
    const units = table.units.map((unit, index) => {
      const gun = guns[index];
      return gun ? gunnery.armed(unit, gun.weapon.name) : unit;
    });
    const shot = shooting.init({
      gunnery,
      table: { ...table, units, deck: arms.deck },
      random: chance.state(),
      weapons: guns.map(({ weapon }) => weapon),
      firer: { unit: 0, model: 0 },
    });
    return { shot: readied(shot, 0) ?? shot, viewpoint, named: guns.flatMap(({ named }) => named ?? []) };
  },
  carryOn(scene, number, saved) {
    const shot = cleared(scene, number, saved);
    const lastTurn =
      shot.table === scene.shot.table ? scene.lastTurn : { table: scene.shot.table, fates: shot.fates };
    return { ...scene, shot: readied(shot, gunOf(number + 1)) ?? shot, lastTurn };
  },
  isOver: (state) => !readied(cleared(state, state.saved.number, state.saved), 0),
  count: ({ number }) => `Turn ${turnOf(number)} of ${TURNS}, gun ${gunOf(number) + 1}`,
  briefing({ saved }, lengths) {
    const { gap, advances } = scenarioOf(saved);
    const moves = advances.slice(0, turnOf(saved.number) - 1).map(lengths.size);
    const lines = `The lines are ${lengths.size(gap)} apart.`;
    return moves.length > 0
      ? `${lines} The enemy has advanced ${moves.join(", then ")}.`
      : `${lines} Pick a target.`;
  },
  staged: (stage, { shot, saved, lastTurn }) => ({
    ...stage,
    lines: [...(stage.lines ?? []), ...deploymentLines(shot.table.size, scenarioOf(saved).gap)],
    ghosts: ghostsOf(lastTurn?.table, shot.table),
  }),
} satisfies DrillRules;
