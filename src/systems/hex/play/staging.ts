import { rememberLast } from "../../../activity/remember";
import type { HexHighlight, Label, Line, NamedView, Stage, Tone } from "../../../activity/stage";
import { tableStage } from "../../../activity/table-stage";
import { type Hex, type HexGrid, hexCentre, hexKey, sameHex } from "../../../table/hexes";
import type { Lengths } from "../../../table/lengths";
import { directionOf, type Point3, radians } from "../../../table/plane";
import type { TableSize } from "../../../table/table";
import { groundHeight } from "../../../table/terrain";
import { closeLook, viewBehind } from "../../../table/viewpoint";
import type { Board } from "../rules/board";
import { guessStaging, TAPE_SECONDS } from "./guessed-range";
import type { HexState } from "./state";

const PITCH = radians(58);

/** Higher than a standing player's eyes, so that every hex is in sight and the labels can be read. */
const boardView = rememberLast(({ width, depth }: TableSize): NamedView & Stage["view"] => {
  const range = Math.max(width, depth * 1.45) * 0.89 + depth * 0.22;
  const lookAt = { x: width / 2, y: depth * 0.46, z: 0 };
  const eye = { ...lookAt, y: lookAt.y - range * Math.cos(PITCH), z: range * Math.sin(PITCH) };
  return { name: "Whole board", key: `board ${width}×${depth}`, viewpoint: { eye, lookAt } };
});

export function groundAt({ grid, terrain }: Board, hex: Hex): Point3 {
  const centre = hexCentre(grid, hex);
  return { ...centre, z: groundHeight(terrain, centre) };
}

/** From behind whoever is in `from`, and then a close look at `to`, which would give a guessed range away. */
export function viewsAlong(board: Board, from: Hex, to: Hex, who: string): NamedView[] {
  const [near, far] = [groundAt(board, from), groundAt(board, to)];
  const direction = sameHex(from, to) ? { x: 0, y: 1 } : directionOf(near, far);
  return [
    { name: `Behind the ${who}`, viewpoint: viewBehind(near, direction) },
    { name: "Close look", viewpoint: closeLook(far, direction) },
  ];
}

export type Markings = Pick<Stage, "lines" | "hexHighlights" | "labels">;

export const highlight = (hex: Hex, tone: Tone, style: HexHighlight["style"] = "outline"): HexHighlight => ({
  id: `${style} ${tone} ${hexKey(hex)}`,
  hex,
  tone,
  style,
});

export const lineBetween = (grid: HexGrid, from: Hex, to: Hex, style: Line["style"], tone: Tone): Line[] =>
  sameHex(from, to) ? [] : [{ id: style, from: hexCentre(grid, from), to: hexCentre(grid, to), style, tone }];

export const hexNotice = (grid: HexGrid, hex: Hex, text: string, tone: Tone): Label => ({
  id: `${tone} ${hexKey(hex)}`,
  at: { ...hexCentre(grid, hex), z: 1 },
  text,
  tone,
});

/** A game's own `parts`, with the tape and the views. `seconds` is how long those parts take to play. */
export function hexStage(
  { table, underway, cue }: HexState,
  lengths: Lengths,
  { presets = [], seconds, ...parts }: Partial<Stage> & { readonly seconds: number },
): Stage {
  const bare = tableStage(table);
  const tape = underway && guessStaging(underway, lengths);
  return {
    ...bare,
    ...parts,
    ...tape,
    labels: [...(tape?.labels ?? []), ...(parts.labels ?? [])],
    view: table.guessedRange ? bare.view : boardView(table.size),
    presets: [boardView(table.size), ...bare.presets, ...(parts.hexes ? presets : presets.slice(0, 1))],
    cue: { number: cue, seconds: Math.max(seconds, underway?.plays?.tape ? TAPE_SECONDS : 0) },
  };
}
