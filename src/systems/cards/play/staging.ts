import { rememberLast } from "../../../activity/remember";
import type { Mark, Stage, StageFigure } from "../../../activity/stage";
import { tableStage } from "../../../activity/table-stage";
import { modelKey } from "../../../table/table";
import { type Fates, removes } from "../rules/battlefield";
import type { Harm } from "../rules/damage";
import { shotPresets } from "./camera";
import { markedAt, sequenceOf } from "./sequence";
import type { ShotState } from "./state";

const NO_HARMS: readonly Harm[] = [];

const figuresAfter = rememberLast(
  (figures: readonly StageFigure[], fates: Fates, harms: readonly Harm[], landsAt: number | undefined) => {
    if (!Object.values(fates).some(removes)) return figures;
    const justHit = new Set(harms.map(({ model }) => modelKey(model.ref)));
    return figures.map((figure): StageFigure => {
      const key = modelKey(figure.ref);
      return removes(fates[key])
        ? { ...figure, fallen: true, fallsAt: justHit.has(key) ? landsAt : undefined }
        : figure;
    });
  },
);

function stateMarks(
  { firer, target, fates }: ShotState,
  figures: readonly StageFigure[],
  landsAt: number | undefined,
  harms: readonly Harm[],
): Mark[] {
  const marks: Mark[] = [];
  if (firer) marks.push({ id: "firer", model: firer, kind: "firer" });
  if (target) marks.push({ id: "target", model: target, kind: "target" });
  const justHit = new Set(harms.map(({ model }) => modelKey(model.ref)));
  for (const { ref } of figures) {
    const key = modelKey(ref);
    const kind = fates[key];
    if (kind !== "pinned" && kind !== "immobilised") continue;
    const timing = landsAt !== undefined && justHit.has(key) ? markedAt(landsAt) : undefined;
    marks.push({ id: `fate ${key}`, model: ref, kind, timing });
  }
  return marks;
}

export function stageOf(state: ShotState): Stage {
  const { table, phase, fates } = state;
  const bare = tableStage(table);
  const { seconds, landsAt, ...parts } = sequenceOf(table, phase);
  const harms = "damaged" in phase ? phase.damaged.harms : NO_HARMS;
  return {
    ...bare,
    ...parts,
    figures: figuresAfter(bare.figures, fates, harms, landsAt),
    marks: [...stateMarks(state, bare.figures, landsAt, harms), ...(parts.marks ?? [])],
    view: state.view ?? bare.view,
    presets: [...bare.presets, ...shotPresets(state)],
    cue: { number: state.cue, seconds },
  };
}
