import * as z from "zod/mini";
import { formatOf } from "../../formats/format";
import { type Reading, read, refused } from "../../formats/reading";
import { MARKERS } from "../../table/battlefield";
import type { ModelRef, Table } from "../../table/table";
import type { Gunnery, Pile } from "../gunnery";
import { factsOfOrder, orderFrom } from "./adopt";
import { withLivingChoices } from "./declare";
import { measured, phaseOf } from "./resolve";
import type { ShotState } from "./state";
import { init } from "./step";

const index = z.int().check(z.gte(0));
const ref = z.nullable(z.object({ unit: index, model: index }));
const point = z.object({ x: z.number(), y: z.number(), z: z.number() });
const conventions = z.looseObject({ tapeFrom: z.enum(["edge", "centre"]) });
const choices = { firer: ref, target: ref, mode: z.enum(["direct", "indirect"]), ammunition: z.string() };
const fate = z.partial(z.object({ removed: z.boolean(), marker: z.enum(MARKERS), woundsLost: index }));
const standing = { fates: z.record(z.string(), fate), pile: z.readonly(z.array(index)) };

export const shotSettingsFacts = z.extend(conventions, {
  reveal: z.enum(["ask", "always", "never"]),
  ownLuck: z.boolean(),
});

const FORMAT = formatOf(
  "tape-game",
  1,
  z.object({
    ...choices,
    ...standing,
    settings: shotSettingsFacts,
    random: z.readonly(z.array(z.int()).check(z.length(4))),
    log: z.readonly(
      z.array(
        z.object({
          firer: z.string(),
          target: z.string(),
          weapon: z.string(),
          guess: z.nullable(z.number()),
          setback: z.nullable(z.string()),
          removed: index,
        }),
      ),
    ),
    shot: z.optional(
      z.object({
        order: z.object({ ...choices, weapon: z.string(), guess: z.number(), conventions }),
        viewpoint: z.optional(z.object({ eye: point, lookAt: point })),
        before: z.object(standing),
        faces: z.readonly(z.array(z.int())),
        goesOn: z.boolean(),
        step: z.string(),
      }),
    ),
  }),
);

export function save(state: ShotState): object {
  const { firer, target, mode, ammunition, fates, pile, settings, random, log, phase } = state;
  const game = { firer, target, mode, ammunition, fates, settings, pile, random, log };
  if (phase.step === "aiming") return FORMAT.write(game);
  const { viewpoint, before, faces, goesOn, step } = phase;
  return FORMAT.write({
    ...game,
    shot: { order: factsOfOrder(phase.order), viewpoint, before, faces, goesOn, step },
  });
}

/** The shot on the table is worked out again from its order and its faces. */
export function restore(gunnery: Gunnery, saved: unknown, table: Table): Reading<ShotState> {
  const reading = FORMAT.read(saved);
  if (!reading.ok) return reading;
  const { shot, ...game } = reading.value;
  const fresh = init({ gunnery, table, random: game.random });
  const isOnTable = (ref: ModelRef | null): boolean =>
    !ref || Boolean(table.units[ref.unit]?.models[ref.model]);
  const fitsDeck = (pile: Pile): boolean =>
    pile.length > 0 === fresh.pile.length > 0 && pile.every((card) => card in fresh.pile);
  if (
    ![game.firer, game.target].every(isOnTable) ||
    ![game.pile, shot?.before.pile ?? game.pile].every(fitsDeck)
  )
    return refused("It names a model or a card that its table lacks.");
  const state = { ...fresh, ...game };
  const order = shot && orderFrom({ ...state, ...shot.before }, shot.order);
  if (!order) return read(withLivingChoices(state));
  const resumed = { ...state, phase: phaseOf(state, { ...shot, order }) };
  return read(shot.step === "measured" ? measured(resumed) : resumed);
}
