import * as z from "zod/mini";
import { SIDES } from "../../../table/table";
import { ANY_HEX, type SavedParts, whole } from "../../hex/play/saved";
import { VEHICLE_STATES } from "../rules/facts";
import { type Game, isInfantry, isTeam } from "../rules/game";
import { PHASES } from "../rules/turn";
import { INFANTRY_KINDS } from "../rules/units";

const SEEN = { concealed: z.boolean(), hidden: z.boolean() };
const VEHICLE = z.object({ ...SEEN, status: z.enum(VEHICLE_STATES), moving: z.boolean() });
const INFANTRY = z.object({
  ...SEEN,
  kind: z.enum(INFANTRY_KINDS),
  status: z.enum(["goodOrder", "pinned", "broken", "captured", "eliminated"]),
  brokenMorale: z.int(),
  foxhole: z.boolean(),
  wounded: z.boolean(),
});

export const SAVED_PARTS: SavedParts<Game> = {
  format: "asl-game",
  dieSides: 6,
  game({ unit, hex }, fresh) {
    const weapon = z.object({
      state: z.enum(["ready", "dismantled", "towed", "malfunctioned", "destroyed"]),
      acquisition: z.nullable(z.object({ hex, level: whole(1, 2) })),
      fire: z.enum(["unfired", "again", "done"]),
      opportunity: z.nullable(hex),
      spotter: z.nullable(z.object({ unit, post: z.enum(["held", "lost", "open"]) })),
      director: z.nullable(unit),
      dice: z.array(whole(1, 6)),
    });
    const placed = {
      hex,
      facing: z.number().check(z.gte(0), z.lt(6)),
      marker: z.nullable(z.enum(["prepFire", "finalFire"])),
      moved: whole(0, 6),
      spotted: z.array(z.object({ hex, target: hex, by: unit })),
    };
    const vehicle = z.object({ ...placed, unit: VEHICLE });
    const infantry = z.object({ ...placed, unit: INFANTRY });
    const team = z.extend(infantry, { weapon });
    const forces = fresh.forces.map((force) =>
      isTeam(force) ? team : isInfantry(force) ? infantry : vehicle,
    );
    return {
      forces: z.tuple(forces as unknown as [z.ZodMiniType]),
      opener: z.enum(SIDES),
      clock: z.object({ turn: z.int(), attacker: z.enum(SIDES), phase: z.enum(PHASES) }),
    };
  },
  procedure: ({ unit }) =>
    z.object({ firer: unit, hex: ANY_HEX, spotted: z.boolean(), leader: z.nullable(unit) }),
  choices: ({ unit }) => ({
    firer: z.nullable(unit),
    spotted: z.boolean(),
    leader: z.nullable(z.union([unit, z.literal("best")])),
  }),
};
