import type { Stage, Tape } from "../../activity/stage";
import { distanceBetween } from "../../table/plane";
import { hasPointer, MOST_OUTLINED, markedFigures } from "../marked-figures";
import { started } from "../timing";
import { drawArc } from "./arc";
import { markBase } from "./base-marks";
import { drawHexHighlight, drawLine, drawRing } from "./lines";
import { Sketch } from "./sketch";
import { drawTape, drawTapeCase } from "./tape";
import { drawTemplate } from "./template";

const ONE_CASE_INCHES = 0.3;

const lengthOf = ({ from, to }: Tape): number => distanceBetween(from, to);

/** The markings on a stage at one moment of its cue. What comes later lies on top. */
export function sketchStage(stage: Stage, seconds: number): Sketch {
  const sketch = new Sketch();
  const hills = stage.terrain.filter((piece) => piece.kind === "hill");
  const { hexes, templates = [] } = stage;
  for (const [highlight, progress] of started(stage.hexHighlights, seconds)) {
    if (hexes) drawHexHighlight(sketch, highlight, progress, hexes.grid, hills);
  }
  for (const [ring, progress] of started(stage.rings, seconds)) drawRing(sketch, ring, progress, hills);
  const marks = markedFigures(stage.marks, stage.figures);
  const outlined = marks.length > MOST_OUTLINED ? marks.filter(hasPointer) : marks;
  for (const [mark, progress] of started(outlined, seconds)) markBase(sketch, mark, progress);
  for (const template of templates) drawTemplate(sketch, template, seconds, hills, templates.length);
  for (const [line, progress] of started(stage.lines, seconds)) drawLine(sketch, line, progress, hills);
  // Where two tapes lie along one line, both ends show if the shorter is on top.
  const tapes = stage.tapes?.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  const cased: Tape[] = [];
  for (const [tape, progress] of started(tapes, seconds)) {
    drawTape(sketch, tape, progress, stage.terrain);
    // Tapes that start together come out of one case.
    if (tape.bare || cased.some(({ from }) => distanceBetween(from, tape.from) < ONE_CASE_INCHES)) continue;
    cased.push(tape);
    drawTapeCase(sketch, tape, stage.terrain);
  }
  for (const [arc, progress] of started(stage.arcs, seconds)) drawArc(sketch, arc, progress);
  return sketch;
}
