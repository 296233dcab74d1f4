import * as z from "zod/mini";
import type { Gun } from "../../../activity/order";
import { FIRE_TYPES } from "../../../activity/order";
import type { RandomState } from "../../../chance/random";
import { checked, checkedHeader, isRecord } from "../../../formats/checked";
import type { Format } from "../../../formats/format";
import { MARKED_KEYS, storedPair } from "../../../formats/photo-marks";
import { type Reading, read, refused } from "../../../formats/reading";
import { checkTable, tableDocument } from "../../../library/tables/table-file";
import { INCHES } from "../../../table/lengths";
import type { Corners } from "../../../table/perspective";
import type { Marked, Pair } from "../../../table/photograph";
import { type ModelRef, TABLE_LIMITS, type Table } from "../../../table/table";
import type { Viewpoint } from "../../../table/viewpoint";
import { readTables, writeTables } from "./laid-tables";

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

/** A stored photograph's id and marks. Its picture stays in the library. */
export type ContestPhoto = Marked & { readonly id: string; readonly name: string };

/** What the room is asked: how far it is between two models, seen from one place. */
export type ShotLaid = {
  readonly table: Table;
  readonly firer: ModelRef;
  readonly target: ModelRef;
  readonly viewpoint: Viewpoint;
  /** No other shot is on its table. */
  readonly isDealt?: boolean | undefined;
  /** The weapon that was dealt, which may be a generic one that no table names. */
  readonly gun?: Gun | undefined;
  /** The photograph that the room sees in place of the table, and the two marks on it. */
  readonly photo?: { readonly id: string; readonly corners: Corners; readonly pair: Pair } | undefined;
};

export type ContestShot = ShotLaid & {
  readonly step: "guessing" | "landed" | "measured";
  /** Counts every shot shown, those passed over too. */
  readonly number: number;
  /** When its countdown ends, in milliseconds since 1970. It is null before that starts, and 0 afterwards. */
  readonly endsAt: number | null;
  /** By player. A latecomer has no place in it until they guess. */
  readonly guesses: readonly (TypedGuess | null)[];
};

/** The facts of a measured round. Scores are derived from them. */
export type ContestRound = {
  readonly distance: number;
  readonly guesses: readonly (number | null)[];
  /** Version 1 did not keep it. `blast` is the templates' diameter, or null for markers. */
  readonly laid?: (ShotLaid & { readonly blast: number | null }) | undefined;
};

export type ContestRecord = {
  readonly random: RandomState;
  readonly players: readonly string[];
  /** The players who have gone home. They keep their scores and their places in `players`. */
  readonly retired: readonly number[];
  /** By player: the seat of the phone that they play on, if they do. */
  readonly seats: readonly (string | null)[];
  readonly entry: "turns" | "list";
  /** How many rounds are played, or null for as many as the host likes. */
  readonly length: number | null;
  /** The time for each round's guesses, or null for no countdown. */
  readonly seconds: number | null;
  readonly isFinished: boolean;
  /** The rule system of dealt shots, and of `weapon`. */
  readonly system: string;
  /** The name of that system's edition. With none, it is the first. */
  readonly variant?: string | undefined;
  /** The saved table that shots are picked from, or null for dealt shots. */
  readonly source: Table | null;
  /** Shots are picked on it, in place of either. */
  readonly photo?: ContestPhoto | undefined;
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

const laid = {
  isDealt: z.optional(z.boolean()),
  gun: z.optional(gun),
  photo: z.optional(z.object({ id: z.string(), corners: MARKED_KEYS.corners, pair: storedPair })),
  firer: ref,
  target: ref,
  viewpoint: z.object({ eye: point, lookAt: point }),
};

const schema = z.object({
  random: z.array(z.number()).check(z.length(4)),
  players: z.array(z.string()).check(z.maxLength(CONTEST_LIMITS.mostPlayers)),
  retired: z._default(z.array(index), []),
  seats: z._default(z.array(z.nullable(z.string())), []),
  entry: z.enum(["turns", "list"]),
  length: z._default(limit, null),
  seconds: z._default(limit, null),
  isFinished: z._default(z.boolean(), false),
  system: z._default(z.string(), "cards"),
  variant: z.optional(z.string()),
  tables: z._default(z.array(z.unknown()), []),
  source: z.unknown(),
  photo: z.optional(z.object({ ...MARKED_KEYS, id: z.string(), name: z.string() })),
  weapon: z.nullable(gun),
  rounds: z.array(
    z.object({
      distance: inches,
      guesses: z.array(z.nullable(inches)),
      laid: z.optional(z.object({ ...laid, table: index, blast: limit })),
    }),
  ),
  shot: z.nullable(
    z.object({
      step: z.enum(["guessing", "landed", "measured"]),
      number: index,
      table: z.unknown(),
      ...laid,
      endsAt: z._default(z.nullable(z.number()), null),
      guesses: z.array(z.nullable(guess)),
    }),
  ),
});

function contestDocument(record: ContestRecord): object {
  const { random, players, retired, seats, entry, length, seconds, isFinished } = record;
  const { system, variant, source, photo, weapon, rounds, shot } = record;
  const { tables, placeOf } = writeTables(rounds.flatMap(({ laid }) => laid?.table ?? []));
  return {
    format: FORMAT,
    version: VERSION,
    random,
    players,
    retired,
    seats,
    entry,
    length,
    seconds,
    isFinished,
    system,
    ...(variant && { variant }),
    source: source && tableDocument(source),
    ...(photo && { photo }),
    weapon,
    tables,
    rounds: rounds.map(({ laid, ...round }) =>
      laid ? { ...round, laid: { ...laid, table: placeOf(laid.table) } } : round,
    ),
    shot: shot && { ...shot, table: tableDocument(shot.table) },
  };
}

const standsOn = (table: Table, { firer, target }: Pick<ShotLaid, "firer" | "target">): boolean =>
  [firer, target].every(({ unit, model }) => table.units[unit]?.models[model]);

function checkRounds(
  stored: z.output<typeof schema>["rounds"],
  tables: readonly Table[],
): Reading<ContestRound[]> {
  const rounds: ContestRound[] = [];
  for (const { laid, ...round } of stored) {
    const table = laid && tables[laid.table];
    if (laid && !(table && standsOn(table, laid)))
      return refused(`The firer or the target of round ${rounds.length + 1} is not on its table.`);
    rounds.push(table ? { ...round, laid: { ...laid, table } } : round);
  }
  return read(rounds);
}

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
  const { shot, tables: stored, ...rest } = record.value;
  const source = rest.source === null ? read(null) : checkNumberedTable(rest.source);
  if (!source.ok) return source;
  const tables = readTables(stored);
  const rounds = tables.ok ? checkRounds(rest.rounds, tables.value) : tables;
  if (!rounds.ok) return rounds;
  const contest = { ...rest, source: source.value, rounds: rounds.value };
  if (!shot) return read({ ...contest, shot });
  const table = checkNumberedTable(shot.table);
  if (!table.ok) return table;
  if (!standsOn(table.value, shot)) return refused("Its firer or its target is not on its table.");
  return read({ ...contest, shot: { ...shot, table: table.value } });
}

export const CONTEST_FORMAT: Format<ContestRecord> = {
  version: VERSION,
  read: checkContest,
  write: contestDocument,
};
