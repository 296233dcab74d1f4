import type { Lengths } from "../../../../table/lengths";
import { CONTEST_LIMITS, type ContestRecord, type ShotLaid } from "../../formats/contest-record";
import type { Standing } from "./standings";
import type { ContestRefusal } from "./state";

export function refusalWords(
  refusal: ContestRefusal,
  { players, shot }: ContestRecord,
  lengths: Lengths,
): string {
  const { fewestPlayers, mostPlayers, nameLength } = CONTEST_LIMITS;
  switch (refusal.code) {
    case "noName":
      return "Type the player's name.";
    case "longName":
      return `That name is over the limit of ${nameLength} characters.`;
    case "nameTaken":
      return `There is already a player called ${refusal.name}. Add an initial to tell them apart.`;
    case "nameRetired":
      return `${refusal.name} has retired. Press Bring back, or add an initial if this is someone else.`;
    case "lastPlayer":
      return "The last player cannot go. Bring someone back, or add a latecomer first.";
    case "full":
      return `A contest has at most ${mostPlayers} players.`;
    case "tooFew":
      return `A contest needs at least ${fewestPlayers} players.`;
    case "noGuesses":
      return "Nobody has guessed yet.";
    case "noShot":
      return "That table has no shot to guess: it needs two units that stand apart.";
    case "ranOut":
      return "Every such pair of models on this table has been measured. Choose other units, another table or dealt shots, or finish the contest.";
    case "noPair":
      return "That photograph has no new distance that is sure enough. Take a larger picture, from higher up.";
    case "guess": {
      const length = lengths.read(shot?.guesses[refusal.player]?.text ?? "");
      return `${players[refusal.player]}'s guess: ${lengths.refusal(length.ok ? "unreadable" : length.refusal)}`;
    }
  }
}

/** `number` counts from 1. */
export const roundWords = (number: number, { length }: ContestRecord): string =>
  length && length >= number ? `Round ${number} of ${length}` : `Round ${number}`;

export const placeWords = ({ place, shared }: Standing): string => `${place}${shared ? "=" : ""}`;

/** A photograph's distance is never exact. */
export const distanceWords = (inches: number, laid: ShotLaid | undefined, lengths: Lengths): string =>
  `${laid?.photo ? "about " : ""}${lengths.distance(inches)}`;

export const DOT_TO_DOT = "From the firer's dot to the target's.";

export const ESTIMATE_HINT = "Give your estimate of the distance, not the range that you would call.";
