import * as z from "zod/mini";
import type { Gun } from "../../../activity/order";
import { FIRE_TYPES } from "../../../activity/order";
import type { RandomState } from "../../../chance/random";
import { checked, checkedHeader, isRecord } from "../../../formats/checked";
import type { Format } from "../../../formats/format";
import { type Reading, read, refused } from "../../../formats/reading";
import { checkTable, tableDocument } from "../../../library/tables/table-file";
import { INCHES } from "../../../table/lengths";
import { type ModelRef, TABLE_LIMITS, type Table } from "../../../table/table";
import type { Viewpoint } from "../../../table/viewpoint";

const FORMAT = "fall-of-shot/contest";
const VERSION = 2;

export const CONTEST_LIMITS = { fewestPlayers: 2, mostPlayers: 24, nameLength: 40 } as const;

/** With neither inches nor text the player sits the round out. A `masked` one is never shown before Measure. */
export type TypedGuess = {
  readonly inches: number | null;
  /** What the host typed in the list, which may not read yet. */
  readonly text: string;
  readonly masked: boolean;
};

export type ContestShot = {
  readonly step: "guessing" | "landed" | "measured";
  /** Counts every shot shown, those passed over too. */
  readonly number: number;
  readonly table: Table;
  readonly firer: ModelRef;
  readonly target: ModelRef;
  readonly viewpoint: Viewpoint;
  /** By player. A latecomer has no place in it until they guess. */
  readonly guesses: readonly (TypedGuess | null)[];
};

/** The facts of a measured round. Scores are derived from them. */
export type ContestRound = { readonly distance: number; readonly guesses: readonly (number | null)[] };

export type ContestRecord = {
  readonly random: RandomState;
  readonly players: readonly string[];
  /** The players who have gone home. They keep their scores and their places in `players`. */
  readonly retired: readonly number[];
  readonly entry: "turns" | "list";
  /** The saved table that shots are picked from, or null for dealt shots. */
  readonly source: Table | null;
  /** null for whatever the firer has. */
  readonly weapon: Gun | null;
  readonly rounds: readonly ContestRound[];
  readonly shot: ContestShot | null;
};

const index = z.int().check(z.gte(0));
const inches = z.number().check(z.positive());
const ref = z.object({ unit: index, model: index });
const point = z.object({ x: z.number(), y: z.number(), z: z.number() });

const limit = z.nullable(inches);
const gun = z.looseObject({
  name: z.string(),
  fire: z.enum(FIRE_TYPES),
  minRange: z.number(),
  maxRange: limit,
  blast: limit,
});

/** Version 1 kept only the text, which was in inches. */
const guess = z.pipe(
  z.object({ inches: z.optional(limit), text: z.string(), masked: z.boolean() }),
  z.transform(({ inches, text, masked }) => {
    const length = INCHES.read(text);
    return { inches: inches === undefined && length.ok ? length.inches : (inches ?? null), text, masked };
  }),
);

const schema = z.object({
  random: z.array(z.number()).check(z.length(4)),
  players: z.array(z.string()).check(z.maxLength(CONTEST_LIMITS.mostPlayers)),
  retired: z._default(z.array(index), []),
  entry: z.enum(["turns", "list"]),
  source: z.unknown(),
  weapon: z.nullable(gun),
  rounds: z.array(z.object({ distance: inches, guesses: z.array(z.nullable(inches)) })),
  shot: z.nullable(
    z.object({
      step: z.enum(["guessing", "landed", "measured"]),
      number: index,
      table: z.unknown(),
      firer: ref,
      target: ref,
      viewpoint: z.object({ eye: point, lookAt: point }),
      guesses: z.array(z.nullable(guess)),
    }),
  ),
});

const contestDocument = ({
  random,
  players,
  retired,
  entry,
  source,
  weapon,
  rounds,
  shot,
}: ContestRecord): object => ({
  format: FORMAT,
  version: VERSION,
  random,
  players,
  retired,
  entry,
  source: source && tableDocument(source),
  weapon,
  rounds,
  shot: shot && { ...shot, table: tableDocument(shot.table) },
});

/** The first release numbered tables of one name, which could take a name past its limit. */
const checkNumberedTable = (table: unknown): Reading<Table> =>
  checkTable(
    isRecord(table) && typeof table.name === "string"
      ? { ...table, name: table.name.slice(0, TABLE_LIMITS.nameLength) }
      : table,
  );

function checkContest(value: unknown): Reading<ContestRecord> {
  const header = checkedHeader(value, FORMAT, VERSION);
  if (!header.ok) return header;
  const record = checked(schema, value);
  if (!record.ok) return record;
  const { shot } = record.value;
  const source = record.value.source === null ? read(null) : checkNumberedTable(record.value.source);
  if (!source.ok) return source;
  if (!shot) return read({ ...record.value, source: source.value, shot });
  const table = checkNumberedTable(shot.table);
  if (!table.ok) return table;
  if (![shot.firer, shot.target].every(({ unit, model }) => table.value.units[unit]?.models[model])) {
    return refused("Its firer or its target is not on its table.");
  }
  return read({ ...record.value, source: source.value, shot: { ...shot, table: table.value } });
}

export const CONTEST_FORMAT: Format<ContestRecord> = {
  version: VERSION,
  read: checkContest,
  write: contestDocument,
};
