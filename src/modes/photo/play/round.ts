import { chanceFrom, type RandomState } from "../../../chance/random";
import { dealPair, type Ends } from "../../../coach/dealer/photo-pair";
import type { Photo, PhotoRound } from "../../../library/photos/photo-documents";

export const ROUND_SHOTS = 10;

/** A shot is named by its round and its number, so that what another tab has done is not done again. */
type ShotName = { readonly id: string; readonly number: number };

export type RoundAction =
  | { readonly type: "start"; readonly id: string; readonly ends: Ends; readonly random: RandomState }
  | (ShotName & { readonly type: "fire"; readonly guess: number })
  | (ShotName & { readonly type: "next"; readonly random: RandomState })
  | (ShotName & { readonly type: "measure" | "end" | "close" });

/** Null once the photograph has no pair left. */
function withNextShot(photo: Photo, round: PhotoRound, random: RandomState): Photo | null {
  const pair = dealPair(photo, round.ends, photo.dealt, chanceFrom(random));
  return (
    pair && {
      ...photo,
      dealt: [...photo.dealt, pair],
      round: { ...round, shots: [...round.shots, { pair }] },
    }
  );
}

/** An action that cannot be taken gives back the same object. */
export function step(photo: Photo, action: RoundAction): Photo {
  const { round } = photo;
  if (action.type === "start") {
    if (round && !round.isOver) return photo;
    const { id, ends, random } = action;
    return withNextShot(photo, { id, ends, shots: [], isOver: false }, random) ?? photo;
  }
  const shot = round?.shots.at(-1);
  if (!shot || round?.id !== action.id || round.shots.length !== action.number) return photo;
  if (round.isOver) return action.type === "close" ? { ...photo, round: undefined } : photo;
  const changed = (change: Partial<typeof shot>): Photo => ({
    ...photo,
    round: { ...round, shots: round.shots.with(-1, { ...shot, ...change }) },
  });
  const hasGuesses = round.shots.some(({ guess }) => guess !== undefined);
  const ended = { ...photo, round: hasGuesses ? { ...round, isOver: true } : undefined };
  if (action.type === "end") return ended;
  if (shot.guess === undefined) return action.type === "fire" ? changed({ guess: action.guess }) : photo;
  if (action.type === "measure") return changed({ isMeasured: true });
  if (action.type !== "next") return photo;
  if (action.number >= ROUND_SHOTS) return ended;
  return (
    withNextShot(photo, round, action.random) ?? { ...photo, round: { ...round, isOver: true, ranOut: true } }
  );
}
