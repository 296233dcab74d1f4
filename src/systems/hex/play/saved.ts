import * as z from "zod/mini";
import { formatOf } from "../../../formats/format";
import { type Reading, read, refused } from "../../../formats/reading";
import { hexGridOf, hexIsOnTable } from "../../../table/hexes";
import type { Table } from "../../../table/table";
import { withChanges } from "./adopt";
import { withFaces } from "./rolling";
import type { HexRules, HexState } from "./state";

export const whole = (least: number, most: number): z.ZodMiniNumberFormat =>
  z.int().check(z.gte(least), z.lte(most));

/** A guess may end far off the table. */
export const ANY_HEX = z.tuple([whole(-999, 999), whole(-999, 999)]);

/** Of a unit and of a hex, on one table. */
export type References = { readonly unit: z.ZodMiniType<number>; readonly hex: z.ZodMiniType };

/** What play can change. The rest comes from the table. */
export type SavedParts<Game> = {
  readonly format: string;
  readonly dieSides: number;
  game(references: References, fresh: Game): z.core.$ZodShape;
  procedure(references: References): z.ZodMiniType;
  choices(references: References): z.core.$ZodShape;
};

function schemaFor<Game>(parts: SavedParts<Game>, table: Table, fresh: Game): z.ZodMiniType<object> {
  const onTable = z.refine<[number, number]>((at) => hexIsOnTable(hexGridOf(table), at), "is off the table");
  const references = { unit: whole(0, table.units.length - 1), hex: ANY_HEX.check(onTable) };
  const { unit, hex } = references;
  // The table may have shrunk since a line of the log was written.
  const labelled = z.tuple([whole(0, 999), whole(-999, 999)]);
  const point = z.object({ x: z.number(), y: z.number() });
  const inches = z.number().check(z.positive());
  const underway = z.object({
    procedure: parts.procedure(references),
    guess: z.nullable(z.object({ inches, from: hex, toward: hex, point, hex: ANY_HEX })),
    faces: z.array(whole(1, parts.dieSides)),
    measured: z.boolean(),
  });
  return z.object({
    ...parts.choices(references),
    game: z.object(parts.game(references, fresh)),
    log: z.array(z.object({ text: z.string(), hex: z.optional(labelled), guess: z.optional(inches) })),
    random: z.array(z.int()).check(z.length(4)),
    ownDice: z.boolean(),
    target: z.nullable(z.union([z.object({ unit }), z.object({ hex })])),
    underway: z.nullable(underway),
  });
}

/** With a procedure underway, the game is saved as it stood before, and the dice are played again on reading. */
export function saved<State extends HexState>(
  rules: HexRules<State>,
  parts: SavedParts<State["game"]>,
  state: State,
): object {
  const schema = schemaFor(parts, state.table, rules.gameOf(state.table));
  // Parsing leaves out whatever the schema does not name.
  const named = schema.parse({ ...state, game: state.underway?.before ?? state.game });
  return formatOf(parts.format, 1, schema).write(named);
}

/** `fresh` is a new game on the same table. */
export function restored<State extends HexState>(
  rules: HexRules<State>,
  parts: SavedParts<State["game"]>,
  fresh: State,
  stored: unknown,
): Reading<State> {
  const reading = formatOf(parts.format, 1, schemaFor(parts, fresh.table, fresh.game)).read(stored);
  if (!reading.ok) return reading;
  const { game, underway, log, ...rest } = reading.value as State;
  const forces = fresh.game.forces.map((force, at) => withChanges(force, {}, game.forces[at]));
  const state = { ...fresh, ...rest, log, game: { ...fresh.game, ...game, forces } };
  if (!underway) return read(state);
  try {
    // Taking back a finished procedure drops its line from the log.
    const played = withFaces(rules, { ...state, log: log.slice(0, -1) }, underway, underway.faces);
    return read({ ...played, log, underway: { ...played.underway, measured: underway.measured } });
  } catch (error) {
    if (error instanceof RangeError) return refused(`Its last dice cannot be played. ${error.message}.`);
    throw error;
  }
}
