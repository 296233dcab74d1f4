import * as z from "zod/mini";
import type { System } from "../../../activity/system";
import { formatOf } from "../../../formats/format";
import { read, refused } from "../../../formats/reading";
import { hexGridOf, hexIsOnTable } from "../../../table/hexes";
import { INCHES } from "../../../table/lengths";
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
  readonly dieSides: number;
  game(references: References, fresh: Game): z.core.$ZodShape;
  procedure(references: References): z.ZodMiniType;
  choices(references: References): z.core.$ZodShape;
};

function schemaFor<Game>(parts: SavedParts<Game>, table: Table, fresh: Game): z.ZodMiniType<object> {
  const onTable = z.refine<[number, number]>((at) => hexIsOnTable(hexGridOf(table), at), "is off the table");
  const references = { unit: whole(0, table.units.length - 1), hex: ANY_HEX.check(onTable) };
  const { unit, hex } = references;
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
    log: z.array(z.object({ text: z.string(), hex: z.optional(ANY_HEX), guess: z.optional(inches) })),
    random: z.array(z.int()).check(z.length(4)),
    ownDice: z.boolean(),
    target: z.nullable(z.union([z.object({ unit }), z.object({ hex })])),
    underway: z.nullable(underway),
  });
}

/** With a procedure underway, the game is saved as it stood before, and the dice are played again on reading. */
export function savedAs<State extends HexState>(
  name: string,
  parts: SavedParts<State["game"]>,
  rules: HexRules<State>,
  { init, present }: Pick<System<State, never, unknown>, "init" | "present">,
): Pick<System<State, never, unknown>, "save" | "restore"> {
  return {
    save(state) {
      const schema = schemaFor(parts, state.table, rules.gameOf(state.table));
      // Parsing leaves out whatever the schema does not name.
      return formatOf(name, 1, schema).write(
        schema.parse({ ...state, game: state.underway?.before ?? state.game }),
      );
    },
    restore(stored, table) {
      const fresh = init(table, []);
      const reading = formatOf(name, 1, schemaFor(parts, table, fresh.game)).read(stored);
      if (!reading.ok) return reading;
      const { game: saved, underway, log, ...rest } = reading.value as State;
      const forces = fresh.game.forces.map((force, at) => withChanges(force, {}, saved.forces[at]));
      // Taking back a finished procedure drops its line from the log.
      const state = { ...fresh, ...rest, log: log.slice(0, -1), game: { ...fresh.game, ...saved, forces } };
      try {
        const played = underway ? withFaces(rules, state, underway, underway.faces) : state;
        const shown = underway && { ...played.underway, measured: underway.measured };
        const restored = { ...played, log, underway: shown };
        present(restored, INCHES);
        return read(restored);
      } catch (error) {
        if (error instanceof RangeError) return refused(`It does not fit its table. ${error.message}.`);
        throw error;
      }
    },
  };
}
