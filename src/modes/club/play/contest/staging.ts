import { onGround } from "../../../../activity/shot/camera";
import type { Label, Stage, Tone } from "../../../../activity/stage";
import { tableStage } from "../../../../activity/table-stage";
import { OPENING_TABLE } from "../../../../systems/opening-table";
import { pointAt } from "../../../../table/firing-line";
import { isolated } from "../../../../table/isolated";
import type { Lengths } from "../../../../table/lengths";
import { miniatureAt } from "../../../../table/table";
import { closeLook } from "../../../../table/viewpoint";
import type { ContestShot } from "../../formats/contest-record";
import { viewOfTemplates } from "./framing";
import { blastOf, distanceOf, lineOfShot } from "./shots";
import { closestIn } from "./standings";
import type { Contest } from "./state";

const TAPE = { start: 0, seconds: 0.9 };
const AFTER_TAPE = { start: 0.9, seconds: 0.3 };

/** Neighbours along the tape differ, so that a name can be matched to its template by colour. */
const GUESS_TONES: readonly Tone[] = ["blue", "warning", "plain", "red"];

function landing(state: Contest, shot: ContestShot, lengths: Lengths): Partial<Stage> {
  const line = lineOfShot(shot);
  const measured = shot.step === "measured";
  const timing = measured ? undefined : AFTER_TAPE;
  const round = measured ? state.rounds.at(-1) : undefined;
  const closest = round ? closestIn(round) : [];
  const guesses = shot.guesses
    .flatMap((typed, player) => {
      const inches = typed?.inches;
      return inches ? [{ player, inches, id: `guess ${player}`, at: pointAt(line, inches) }] : [];
    })
    .sort((a, b) => a.inches - b.inches)
    .map((guess, rank) => {
      const tone = closest.includes(guess.player) ? "good" : GUESS_TONES[rank % GUESS_TONES.length];
      return { ...guess, tone };
    });
  // Figures beside the target would measure it, so until Measure a label is only a name.
  const labels = guesses.map(({ id, player, inches, at, tone }): Label => {
    const name = state.players[player] ?? "";
    const text = measured ? `${isolated(name)} ${lengths.distance(inches)}` : name;
    return { id, at: onGround(shot.table, at), text, tone, timing };
  });
  const diameter = blastOf(shot, state);
  const templates = guesses.map(({ id, at, tone }) => ({ id, at, diameter, tone, timing }));
  const view = { key: `contest ${shot.number} ${shot.step}`, viewpoint: viewOfTemplates(shot, diameter) };
  if (!measured) {
    const longest = guesses.at(-1)?.at ?? line.start;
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
        text: `True ${lengths.distance(distance)}`,
        tone: "truth",
        timing: AFTER_TAPE,
      },
    ],
    view,
  };
}

const CUES = { guessing: 0, landed: 1, measured: 2 } as const;

export function stageOf(state: Contest, lengths: Lengths): Stage {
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
    view: { key: `contest ${shot.number}`, viewpoint: shot.viewpoint, fit: true, cut: true },
    presets: [
      ...bare.presets.map((preset, index) =>
        index === 0 ? { ...preset, viewpoint: shot.viewpoint, fit: true } : preset,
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
    ...(guessing ? {} : landing(state, shot, lengths)),
  };
}
