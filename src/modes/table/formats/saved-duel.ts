import * as z from "zod/mini";
import type { Gunnery } from "../../../activity/gunnery";
import { restore, save } from "../../../activity/shot/saved-game";
import { formatOf } from "../../../formats/format";
import { type Reading, read, refused } from "../../../formats/reading";
import { SIDES, type Table } from "../../../table/table";
import { afterMoves } from "../play/duel/moves";
import { DUEL_LIMITS, DUEL_STEPS, type DuelState } from "../play/duel/state";
import { init } from "../play/duel/step";

const index = z.int().check(z.gte(0));
const ref = z.object({ unit: index, model: index });
const listOf = <T extends z.core.SomeType>(item: T): z.ZodMiniReadonly<z.ZodMiniArray<T>> =>
  z.readonly(z.array(item));
const { allowance, turns } = DUEL_LIMITS;

const FORMAT = formatOf(
  "duel",
  1,
  z.object({
    terms: z.object({
      allowance: z.number().check(z.gte(allowance.least), z.lte(allowance.most)),
      turns: z.int().check(z.gte(turns.least), z.lte(turns.most)),
      first: z.enum(SIDES),
    }),
    step: z.enum(DUEL_STEPS),
    goes: index,
    moved: listOf(index),
    spent: listOf(index),
    moves: listOf(z.object({ unit: index, by: z.object({ x: z.number(), y: z.number() }) })),
    guesses: listOf(
      z.object({
        turn: index,
        firer: ref,
        target: ref,
        guess: z.number(),
        blast: z.nullable(z.number()),
        shortBy: z.number(),
        moves: index,
        fallen: listOf(z.string()),
      }),
    ),
    shot: z.unknown(),
  }),
);

export const saveDuel = ({ terms, step, goes, moved, spent, moves, guesses, shot }: DuelState): object =>
  FORMAT.write({ terms, step, goes, moved, spent, moves, guesses, shot: save(shot) });

/** `table` is as it was laid. */
export function restoreDuel(gunnery: Gunnery, saved: unknown, table: Table): Reading<DuelState> {
  const reading = FORMAT.read(saved);
  if (!reading.ok) return reading;
  const { moves, guesses } = reading.value;
  const named = [
    ...moves.map(({ unit }) => ({ unit, model: 0 })),
    ...guesses.flatMap(({ firer, target }) => [firer, target]),
  ];
  if (!named.every(({ unit, model }) => table.units[unit]?.models[model]))
    return refused("It names a model that its table lacks.");
  const shot = restore(gunnery, reading.value.shot, afterMoves(table, moves));
  return shot.ok ? read({ ...init(shot.value), ...reading.value, table, shot: shot.value }) : shot;
}
