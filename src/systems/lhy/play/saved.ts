import * as z from "zod/mini";
import { SIDES } from "../../../table/table";
import { type SavedParts, whole } from "../../hex/play/saved";
import { D10 } from "../rules/d10";
import { lhyFacts } from "../rules/facts";
import type { Game } from "../rules/game";
import { MORTAR_TYPES } from "../rules/mortars";
import { MOST_FOR_A_MISSION } from "../rules/value";

const MORTAR = z.enum(MORTAR_TYPES);
const AMMO = z.enum(["he", "smoke"]);
const LOT = z.number().check(z.gte(0), z.lt(1));
const STRENGTH = z.record(z.enum(["base", "airburst", "density", "tem", "mission"]), z.int());

export const SAVED_PARTS: SavedParts<Game> = {
  format: "lhy-game",
  dieSides: D10,
  game({ unit, hex }, fresh) {
    const inPlay = { hex, lost: z.boolean(), helps: z.nullable(hex), rides: z.nullable(unit) };
    const he = z.object({
      ammo: z.literal("he"),
      hex,
      impact: z.enum(["primary", "secondary"]),
      strength: STRENGTH,
    });
    return {
      turn: z.int(),
      forces: z.array(z.extend(z.required(lhyFacts), inPlay)).check(z.length(fresh.forces.length)),
      markers: z.array(z.discriminatedUnion("ammo", [he, z.object({ ammo: z.literal("smoke"), hex })])),
      mortars: z.record(z.enum(SIDES), z.record(MORTAR, z.enum(["ready", "fired", "pending"]))),
      resolved: z.array(hex),
      withdrawing: z.array(unit),
      nearSide: z.enum(SIDES),
      missionModifier: whole(-MOST_FOR_A_MISSION, MOST_FOR_A_MISSION),
    };
  },
  procedure({ unit, hex }) {
    const call = z.object({ observer: unit, mortar: MORTAR, ammo: AMMO, hex });
    const move = z.object({ units: z.array(unit), to: z.nullable(hex) });
    return z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("request"), call, target: z.nullable(hex) }),
      z.object({ kind: z.literal("resolve"), hex, lot: LOT }),
      z.object({ kind: z.literal("move"), hex, move, lot: LOT }),
      z.object({ kind: z.literal("endTurn") }),
    ]);
  },
  choices: ({ unit, hex }) => ({
    task: z.enum(["fire", "units"]),
    observer: z.nullable(unit),
    mortar: MORTAR,
    ammo: AMMO,
    unit: z.nullable(unit),
    together: z.boolean(),
    refuge: z.nullable(hex),
  }),
};
