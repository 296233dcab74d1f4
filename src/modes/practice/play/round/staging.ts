import { rememberLast } from "../../../../activity/remember";
import { stageOf as shotStageOf } from "../../../../activity/shot/staging";
import type { Label, Line, NamedView, Smoke, Stage } from "../../../../activity/stage";
import type { Lengths } from "../../../../table/lengths";
import type { TableSize } from "../../../../table/table";
import { overheadView, type Viewpoint } from "../../../../table/viewpoint";
import { footRule, gridLines } from "./aids";
import type { RoundState, Scene } from "./state";
import { showsAids } from "./step";

/** More than a shot and its measuring ever use, so that no two shots of a round share a cue. */
const CUES_A_SHOT = 100;
const NOTHING = { tapes: [], lines: [], labels: [] };

const aidsOn = rememberLast((size: TableSize, viewpoint: Viewpoint, rule: boolean, grid: boolean) => {
  const parts = rule ? footRule(size, viewpoint) : NOTHING;
  const lines: Line[] = [...parts.lines, ...(grid ? gridLines(size) : [])];
  return { ...parts, lines };
});

const lastFallOn = rememberLast((fall: Scene["lastFall"]): { smoke: Smoke[]; labels: Label[] } => ({
  smoke: fall ? [{ id: "last fall", at: fall.at, diameter: 1.2 }] : [],
  labels: fall ? [{ id: "last fall", at: { ...fall.at, z: 0.8 }, text: "Last shell", tone: "guess" }] : [],
}));

const presetsFor = rememberLast((size: TableSize, viewpoint: Viewpoint): NamedView[] => [
  { name: "Player's view", viewpoint },
  { name: "Overhead", viewpoint: overheadView(size) },
]);

export function stageOf(state: RoundState, lengths: Lengths): Stage {
  const { saved, settings, shot, viewpoint } = state;
  const stage = shotStageOf(shot, lengths);
  const { tapes = [], labels = [] } = stage;
  const { size, name } = shot.table;
  const aids = showsAids(state) ? aidsOn(size, viewpoint, settings.rule, settings.grid) : NOTHING;
  const fall = lastFallOn(saved.step === "aiming" ? state.lastFall : undefined);
  const table = `${name} ${viewpoint.eye.x} ${state.isReplay}`;
  return {
    ...stage,
    tapes: [...tapes, ...aids.tapes],
    lines: [...(stage.lines ?? []), ...aids.lines],
    labels: [...labels, ...aids.labels, ...fall.labels],
    smoke: fall.smoke,
    view: shot.view
      ? { ...shot.view, key: `${table} ${shot.view.key}` }
      : { key: table, viewpoint, cut: true },
    presets: [...presetsFor(size, viewpoint), ...stage.presets.filter(({ name }) => name === "Close look")],
    cue: stage.cue && { ...stage.cue, number: saved.number * CUES_A_SHOT + stage.cue.number },
  };
}
