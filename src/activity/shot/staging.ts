import type { Fate, Fates } from "../../table/battlefield";
import type { Lengths } from "../../table/lengths";
import { modelKey } from "../../table/table";
import { countingView } from "../counting";
import { rememberLast } from "../remember";
import type { Counter, Mark, Stage, StageFigure } from "../stage";
import { tableStage } from "../table-stage";
import { shotPresets } from "./camera";
import { markedAt, type Sequence, sequenceOf } from "./sequence";
import type { ShotState } from "./state";

const figuresAfter = rememberLast(
  (figures: readonly StageFigure[], fates: Fates, before: Fates, { landsAt, hitAt }: Sequence) => {
    if (!Object.values(fates).some(({ removed }) => removed)) return figures;
    return figures.map((figure): StageFigure => {
      const key = modelKey(figure.ref);
      return fates[key]?.removed
        ? { ...figure, fallen: true, fallsAt: before[key]?.removed ? undefined : (hitAt?.[key] ?? landsAt) }
        : figure;
    });
  },
);

function counterLines({ marker, woundsLost, removed }: Fate = {}): string[] {
  const lines = [marker === "delayed" && "Delayed", woundsLost && `−${woundsLost} W`];
  return removed ? [] : lines.flatMap((line) => line || []);
}

/** Wounds and delays are kept with a counter. The one that a shot changes stays until the shot lands. */
function countersOn(
  figures: readonly StageFigure[],
  fates: Fates,
  before: Fates,
  landsAt?: number,
): Counter[] {
  return figures.flatMap(({ ref, x, y }) => {
    const key = modelKey(ref);
    const lines = counterLines(fates[key]);
    if (lines.length === 0) return [];
    const counter: Counter = { id: `fate ${key}`, at: { x, y }, lines, tone: "warning" };
    if (landsAt === undefined || fates[key] === before[key]) return [counter];
    const earlier = { ...counter, lines: counterLines(before[key]) };
    return [...(earlier.lines.length > 0 ? [earlier] : []), { ...counter, timing: markedAt(landsAt) }];
  });
}

export function stageOf(state: ShotState, lengths: Lengths): Stage {
  const { table, phase, fates } = state;
  const bare = tableStage(table);
  const sequence = sequenceOf(table, phase, lengths);
  const { seconds, landsAt, hitAt: _, ...parts } = sequence;
  const before = phase.step === "aiming" ? fates : phase.before.fates;
  const declared = (["firer", "target"] as const).flatMap((kind): Mark[] => {
    const model = phase.step === "aiming" ? state[kind] : phase.order[kind].ref;
    return model ? [{ id: kind, model, kind }] : [];
  });
  const markers = bare.figures.flatMap(({ ref }): Mark[] => {
    const key = modelKey(ref);
    const kind = fates[key]?.marker;
    if (!kind || kind === "delayed") return [];
    const isNew = landsAt !== undefined && kind !== before[key]?.marker;
    return [{ id: `fate ${key}`, model: ref, kind, timing: isNew ? markedAt(landsAt) : undefined }];
  });
  const landed = "resolved" in phase && !phase.order.isSmoke ? (parts.templates ?? []) : [];
  return {
    ...bare,
    ...parts,
    figures: figuresAfter(bare.figures, fates, before, sequence),
    counters: countersOn(bare.figures, fates, before, landsAt),
    marks: [...declared, ...markers, ...(parts.marks ?? [])],
    view: state.view ?? bare.view,
    presets: [...bare.presets, ...shotPresets(state), ...countingView(table, landed, lengths)],
    cue: { number: state.cue, seconds },
  };
}
