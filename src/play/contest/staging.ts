import { median } from "../../coach/statistics";
import type { ContestShot } from "../../formats/contest-record";
import { pointAt } from "../../table/firing-line";
import { formatInches } from "../../table/length";
import { miniatureAt } from "../../table/table";
import { closeLook } from "../../table/viewpoint";
import { OPENING_TABLE } from "../opening-table";
import { onGround, viewOfSpread } from "../shot/camera";
import type { Label, Stage } from "../stage";
import { tableStage } from "../table-stage";
import { blastOf, distanceOf, lineOfShot } from "./shots";
import type { ContestState } from "./state";
import { inchesOf } from "./step";

const TAPE = { start: 0, seconds: 0.9 };
const AFTER_TAPE = { start: 0.9, seconds: 0.3 };

/** A wild guess would take the camera too far from the rest. */
const FRAMED_MISS_INCHES = 20;
const UNMEASURED_MARGIN_INCHES = 5;

function landing(state: ContestState, shot: ContestShot): Partial<Stage> {
  const line = lineOfShot(shot);
  const measured = shot.step === "measured";
  const timing = measured ? undefined : AFTER_TAPE;
  const guesses = shot.guesses.flatMap((typed, player) => {
    const inches = inchesOf(typed);
    return inches
      ? [{ id: `guess ${player}`, name: state.players[player] ?? "", inches, at: pointAt(line, inches) }]
      : [];
  });
  const longest = pointAt(line, Math.max(...guesses.map(({ inches }) => inches)));
  // Figures beside the target would measure it, so until Measure a label is only a name.
  const labels = guesses.map(({ id, name, inches, at }): Label => {
    return {
      id,
      at: onGround(shot.table, at),
      text: measured ? `${name} ${formatInches(inches)}` : name,
      timing,
    };
  });
  const templates = guesses.map(({ id, at }) => ({ id, at, diameter: blastOf(shot, state.weapon), timing }));
  const lengths = guesses.map(({ inches }) => inches);
  const framing = (middle: number, margin: number): Stage["view"] => {
    const near = [middle, ...lengths].filter((inches) => Math.abs(inches - middle) < FRAMED_MISS_INCHES);
    const ends = [
      pointAt(line, Math.min(...near) - margin),
      pointAt(line, Math.max(...near) + margin),
    ] as const;
    return {
      key: `contest ${shot.number} ${shot.step}`,
      viewpoint: viewOfSpread(shot.table, line, ends, shot.viewpoint),
    };
  };
  if (!measured) {
    // Fitted to the guesses alone: a view fitted to the target would measure it.
    const view = framing(median(lengths), UNMEASURED_MARGIN_INCHES);
    return { templates, labels, view, tapes: [{ id: "tape", from: line.start, to: longest, timing: TAPE }] };
  }
  const target = miniatureAt(shot.table, shot.target);
  const distance = distanceOf(shot);
  return {
    templates,
    tapes: [{ id: "truth", from: line.start, to: { x: target.x, y: target.y }, tone: "truth", timing: TAPE }],
    labels: [
      ...labels,
      {
        id: "truth",
        at: onGround(shot.table, target),
        text: `True ${formatInches(distance)}`,
        tone: "truth",
        timing: AFTER_TAPE,
      },
    ],
    view: framing(distance, 0),
  };
}

const CUES = { guessing: 0, landed: 1, measured: 2 } as const;

export function stageOf(state: ContestState): Stage {
  const { shot } = state;
  if (!shot) return tableStage(state.source ?? OPENING_TABLE);
  const bare = tableStage(shot.table);
  const target = miniatureAt(shot.table, shot.target);
  const close = {
    name: "Close look",
    viewpoint: closeLook(onGround(shot.table, target), lineOfShot(shot).direction, 30),
  };
  const guessing = shot.step === "guessing";
  return {
    ...bare,
    view: { key: `contest ${shot.number}`, viewpoint: shot.viewpoint, cut: true },
    presets: [
      ...bare.presets.map((preset, index) =>
        index === 0 ? { ...preset, viewpoint: shot.viewpoint } : preset,
      ),
      ...(guessing ? [] : [close]),
    ],
    marks: [
      { id: "firer", model: shot.firer, kind: "firer" },
      { id: "target", model: shot.target, kind: "target" },
    ],
    cue: {
      number: shot.number * 3 + CUES[shot.step],
      seconds: guessing ? 0 : AFTER_TAPE.start + AFTER_TAPE.seconds,
    },
    ...(guessing ? {} : landing(state, shot)),
  };
}
