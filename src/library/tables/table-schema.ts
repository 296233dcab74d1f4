import * as z from "zod/mini";
import { SYSTEM_FACTS } from "../../systems/facts";
import { RULE_SYSTEMS } from "../../systems/list";
import { BODIES, FIGURE_NAMES } from "../../table/figures";
import { FORMATION_KINDS, MOST_GAP_INCHES } from "../../table/formation";
import { SCALES } from "../../table/scale";
import {
  DEFAULT_SKILL,
  MATS,
  SIDES,
  STANDARD_SIZE,
  TABLE_LIMITS,
  type Table,
  unitsAtScale,
} from "../../table/table";
import { MATERIALS, newPiece, TERRAIN_NAMES } from "../../table/terrain";

/** Generous bounds that keep a mistyped figure from swallowing the table. */
export const SIZE_LIMITS = {
  baseMm: 1000,
  heightInches: 48,
  armour: 99,
  pieceInches: 2 * TABLE_LIMITS.maxSide,
} as const;

/** A word from a list, in any letter case. */
const word = <const T extends readonly string[]>(words: T): z.ZodMiniType<T[number]> =>
  z.pipe(
    z.transform((value) => (typeof value === "string" ? value.trim().toLowerCase() : value)),
    z.enum(words),
  );

const addedTo = (part: "unit" | "table"): object =>
  Object.assign({}, ...SYSTEM_FACTS.map((facts) => facts[part]));

const upTo = (most: number): z.ZodMiniNumber<number> => z.number().check(z.positive(), z.lte(most));
const name = z.string().check(z.maxLength(TABLE_LIMITS.nameLength));
const side = z.number().check(z.gte(TABLE_LIMITS.minSide), z.lte(TABLE_LIMITS.maxSide));
/** A file may use the same key for something of its author's own, which is ignored like any other such key. */
const ifOurs = <T>(schema: z.ZodMiniType<T>): z.ZodMiniOptional<z.ZodMiniType<T | undefined>> =>
  z.optional(z.catch(z.optional(schema), undefined));
const id = ifOurs(z.int());
const placed = { id, x: z.number(), y: z.number(), rotation: z._default(z.number(), 0) };

const base = z.pipe(
  z.object({
    shape: word(["round", "rectangle", "oval"]),
    width: upTo(SIZE_LIMITS.baseMm),
    depth: z.optional(upTo(SIZE_LIMITS.baseMm)),
  }),
  z.transform(({ shape, width, depth = width }) =>
    shape === "round" ? { shape, width } : { shape, width, depth },
  ),
);

const model = z.object({
  figure: word(FIGURE_NAMES),
  ...placed,
  base: z.optional(base),
  height: z.optional(upTo(SIZE_LIMITS.heightInches)),
  body: z.optional(word(BODIES)),
  armour: z.optional(z.int().check(z.gte(0), z.lte(SIZE_LIMITS.armour))),
});

const formation = z.object({
  kind: word(FORMATION_KINDS),
  files: z.int().check(z.gte(1), z.lte(TABLE_LIMITS.models)),
  gap: z.number().check(z.gte(0), z.lte(MOST_GAP_INCHES)),
});

const unit = z.object({
  id,
  name,
  side: word(SIDES),
  weapon: z.optional(name),
  skill: z._default(z.int().check(z.gte(1), z.lte(6)), DEFAULT_SKILL),
  models: z.array(model).check(z.minLength(1)),
  formation: ifOurs(formation),
  ...addedTo("unit"),
});

const piece = z.object({
  kind: word(TERRAIN_NAMES),
  ...placed,
  width: upTo(SIZE_LIMITS.pieceInches),
  depth: upTo(SIZE_LIMITS.pieceInches),
  height: z.optional(z.number().check(z.gte(0), z.lte(SIZE_LIMITS.heightInches))),
  material: z.optional(word(MATERIALS)),
});

const table = z.object({
  name: z._default(name, "Untitled table"),
  size: z._default(z.object({ width: side, depth: side }), STANDARD_SIZE),
  scale: z.optional(z.literal(SCALES)),
  mat: z.optional(word(MATS)),
  system: z.optional(word(RULE_SYSTEMS.map((system) => system.id))),
  hexSize: z.optional(z.literal([2, 4])),
  guessedRange: z.optional(z.boolean()),
  freeId: id,
  terrain: z._default(z.array(piece), []),
  units: z._default(z.array(unit), []),
  ...addedTo("table"),
});

/** What a model or a piece leaves out follows the table's scale. */
export const tableSchema: z.ZodMiniType<Table> = z.pipe(
  table,
  z.transform((given) => ({
    ...given,
    terrain: given.terrain.map((each) => ({
      ...each,
      height: each.height ?? newPiece(each.kind, 0, 0, 0, given.scale).height,
    })),
    units: unitsAtScale(given.units, given.scale),
  })),
);
