import type { Fates } from "../../table/battlefield";
import type { Lengths } from "../../table/lengths";
import { modelKey } from "../../table/table";
import { rememberLast } from "../remember";
import type { Mark, Stage, StageFigure } from "../stage";
import { tableStage } from "../table-stage";
import { shotPresets } from "./camera";
import { markedAt, sequenceOf } from "./sequence";
import type { ShotState } from "./state";

const figuresAfter = rememberLast(
  (figures: readonly StageFigure[], fates: Fates, before: Fates, landsAt: number | undefined) => {
    if (!Object.values(fates).some(({ removed }) => removed)) return figures;
    return figures.map((figure): StageFigure => {
      const key = modelKey(figure.ref);
      return fates[key]?.removed
        ? { ...figure, fallen: true, fallsAt: before[key]?.removed ? undefined : landsAt }
        : figure;
    });
  },
);

export function stageOf(state: ShotState, lengths: Lengths): Stage {
  const { table, phase, fates } = state;
  const bare = tableStage(table);
  const { seconds, landsAt, ...parts } = sequenceOf(table, phase, lengths);
  const before = phase.step === "aiming" ? fates : phase.before.fates;
  const declared = (["firer", "target"] as const).flatMap((kind): Mark[] => {
    const model = phase.step === "aiming" ? state[kind] : phase.order[kind].ref;
    return model ? [{ id: kind, model, kind }] : [];
  });
  const markers = bare.figures.flatMap(({ ref }): Mark[] => {
    const key = modelKey(ref);
    const kind = fates[key]?.marker;
    if (!kind) return [];
    const isNew = landsAt !== undefined && kind !== before[key]?.marker;
    return [{ id: `fate ${key}`, model: ref, kind, timing: isNew ? markedAt(landsAt) : undefined }];
  });
  return {
    ...bare,
    ...parts,
    figures: figuresAfter(bare.figures, fates, before, landsAt),
    marks: [...declared, ...markers, ...(parts.marks ?? [])],
    view: state.view ?? bare.view,
    presets: [...bare.presets, ...shotPresets(state)],
    cue: { number: state.cue, seconds },
  };
}
