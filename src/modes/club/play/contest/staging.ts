import { onGround } from "../../../../activity/shot/camera";
import type { Label, Stage, Tone } from "../../../../activity/stage";
import { tableStage } from "../../../../activity/table-stage";
import { withWorking } from "../../../../activity/working/staging";
import { type Working, workingOf } from "../../../../activity/working/working";
import { OPENING_TABLE } from "../../../../systems/opening-table";
import { pointAt } from "../../../../table/firing-line";
import { isolated } from "../../../../table/isolated";
import type { Lengths } from "../../../../table/lengths";
import { miniatureAt } from "../../../../table/table";
import { closeLook } from "../../../../table/viewpoint";
import type { ContestRound, ContestShot } from "../../formats/contest-record";
import { viewOfTemplates } from "./framing";
import { roomNames } from "./players";
import { blastOf, distanceOf, lineOfShot } from "./shots";
import { closestIn } from "./standings";
import type { Contest } from "./state";
import { distanceWords } from "./wording";

const TAPE = { start: 0, seconds: 0.9 };
const AFTER_TAPE = { start: 0.9, seconds: 0.3 };

/** Neighbours along the tape differ, so that a name can be matched to its template by colour. */
const GUESS_TONES: readonly Tone[] = ["blue", "warning", "plain", "red"];

/** A weapon with no template is scored on the estimate, where a marker this wide is set down. */
const MARKER_INCHES = 0.75;

/** The shot that the room sees: the one in play, or one that is looked back at. */
export type ShotShown = {
  readonly shot: ContestShot;
  readonly blast: number | null;
  /** Once it is measured. */
  readonly round?: ContestRound | undefined;
};

export function shotShown(state: Contest): ShotShown | null {
  const { shot, rounds, showing } = state;
  const round = shot?.step === "measured" ? rounds.at(typeof showing === "number" ? showing : -1) : undefined;
  if (!shot) return null;
  if (!round?.laid) return { shot, blast: blastOf(shot, state), round: round && rounds.at(-1) };
  const guesses = round.guesses.map((inches) => ({ inches, text: "", masked: false }));
  // Below zero, where no shot in play is.
  const number = round === rounds.at(-1) ? shot.number : -1 - rounds.indexOf(round);
  return {
    shot: { ...shot, photo: undefined, ...round.laid, guesses, number },
    blast: round.laid.blast,
    round,
  };
}

const guessId = (player: number): string => `guess ${player}`;

function landing(
  names: readonly string[],
  { shot, blast, round }: ShotShown,
  lengths: Lengths,
): Partial<Stage> {
  const line = lineOfShot(shot);
  const measured = shot.step === "measured";
  const timing = measured ? undefined : AFTER_TAPE;
  const closest = round ? closestIn(round, lengths) : [];
  const guesses = shot.guesses
    .flatMap((typed, player) => {
      const inches = typed?.inches;
      return inches ? [{ player, inches, id: guessId(player), at: pointAt(line, inches) }] : [];
    })
    .sort((a, b) => a.inches - b.inches)
    .map((guess, rank) => {
      const tone = closest.includes(guess.player) ? "good" : GUESS_TONES[rank % GUESS_TONES.length];
      return { ...guess, tone };
    });
  // Figures beside the target would measure it, so until Measure a label is only a name.
  const labels = guesses.map(({ id, player, inches, at, tone }): Label => {
    const name = names[player] ?? "";
    const text = measured ? `${isolated(name)} ${lengths.distance(inches)}` : name;
    return { id, at: onGround(shot.table, at), text, tone, timing };
  });
  const diameter = blast ?? MARKER_INCHES;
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
        text: `True ${distanceWords(distance, shot, lengths)}`,
        tone: "truth",
        timing: AFTER_TAPE,
      },
    ],
    view,
  };
}

/** It would give away later shots on the same table, so there it waits for the finish. */
export function workingShown(
  { isFinished }: Contest,
  shown: ShotShown | null,
  lengths: Lengths,
): Working | null {
  if (!shown?.round || !(isFinished || shown.shot.isDealt)) return null;
  const { table, firer, target, viewpoint } = shown.shot;
  const ends = { firer: miniatureAt(table, firer), target: miniatureAt(table, target) };
  return workingOf({ size: table.size, line: lineOfShot(shown.shot), ...ends, viewpoint }, lengths);
}

/** More names than this would bury the working. The scores give everyone's miss. */
const NAMES_BESIDE_WORKING = 4;

/** The working is seen from where the room guessed, and the closer view of the templates becomes a preset. */
export function workedStage(
  stage: Stage,
  { distance, guesses }: ContestRound,
  working: Working,
  lengths: Lengths,
): Stage {
  const [{ key, viewpoint }, [guessedFrom]] = [stage.view, stage.presets];
  const gap = (player: number): number => Math.abs((guesses[player] ?? Number.MAX_VALUE) - distance);
  const unnamed = [...guesses.keys()]
    .sort((a, b) => gap(a) - gap(b))
    .slice(NAMES_BESIDE_WORKING)
    .map(guessId);
  const labels = stage.labels?.filter(({ id }) => !unnamed.includes(id));
  return {
    ...withWorking({ ...stage, labels }, working, lengths),
    view: { key: `${key} worked`, viewpoint: guessedFrom?.viewpoint ?? viewpoint, fit: true },
    presets: [...stage.presets, { name: "Templates", viewpoint }],
  };
}

const CUES = { guessing: 0, landed: 1, measured: 2 } as const;

export function stageOf(state: Contest, lengths: Lengths): Stage {
  const shown = shotShown(state);
  if (!shown) return tableStage(state.source ?? OPENING_TABLE);
  const { shot } = shown;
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
    ...(guessing ? {} : landing(roomNames(state.players), shown, lengths)),
  };
}
