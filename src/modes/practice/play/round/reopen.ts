import type { Phase, ShotState } from "../../../../activity/shot/state";
import type { RecordedRound, RecordedShot } from "../../../../coach/record";
import { type Reading, read, refused } from "../../../../formats/reading";
import { dealOf } from "../../formats/deal";
import type { SavedRound } from "../../formats/saved-round";
import { FIRST_SETTINGS, setUpIn } from "../../formats/settings";
import { dealt } from "./dealing";
import { aimedAs, answered, layoutOf } from "./firing";
import { isSameLength } from "./resume";
import { currentShot, type RoundState, type Supplies } from "./state";

/** The round as it stood when this shot was measured, or why the shot cannot be reopened. It loads nothing. */
export function roundAt(
  { id, drill }: Pick<RecordedRound, "id" | "drill">,
  shot: RecordedShot,
): Reading<SavedRound> {
  if (shot.sealed) return refused("This shot was fired with the reveal set to Never, so it stays sealed.");
  if (shot.withheld) return refused("This shot has not been measured yet.");
  if (drill === "photo") return refused("This shot was made on a photograph.");
  if (drill === "real-table") return refused("This shot was made on a real table.");
  const deal = dealOf(shot);
  if (!deal) return refused("This shot was recorded without its table.");
  const { weakSpot, subject, like, weapons } = deal;
  return read({
    id,
    drill,
    serial: 0,
    at: shot.at,
    shots: [shot],
    setUp: setUpIn(deal),
    ...(weakSpot && { weakSpot }),
    ...(subject && { subject }),
    ...(like && { likes: Array.from({ length: Math.min(shot.number, 100) }, () => like) }),
    number: shot.number,
    step: "measured",
    aided: shot.aided,
    arms: { weapons },
  });
}

/** The tapes as they were laid. Only the guess was scored, so no card is drawn and no die is rolled. */
function withoutLuck(shot: ShotState): ShotState {
  const { phase, fates, pile } = shot;
  if (!("order" in phase) || !phase.fired) return shot;
  const measured: Phase = {
    step: "measured",
    when: "asked",
    order: phase.order,
    before: { fates, pile },
    faces: [],
    goesOn: true,
    fired: { tapeInches: phase.fired.tapeInches, aimed: [] },
    resolved: null,
  };
  return { ...shot, phase: measured };
}

/** `saved` is from `roundAt`. `present` shows the result as it shows any measured shot, and `step` leaves it be. */
export function reopened(saved: SavedRound, supplies: Supplies): Reading<RoundState> {
  const { rules } = supplies;
  const fired = currentShot(saved);
  const deal = fired && dealOf(fired);
  const changed = refused("The table that this shot was fired on has changed since, so it cannot be shown.");
  if (!fired || !deal || saved.number > (saved.likes?.length ?? rules.shots)) return changed;
  let scene = dealt(saved, rules.carryOn ? 1 : saved.number, supplies);
  for (let number = 1; rules.carryOn && number < saved.number; number += 1)
    scene = rules.carryOn(scene, number, saved);
  scene = aimedAs(scene, deal);
  const { shot, distance } = answered(rules, scene, { ...fired, shortBy: deal.shortBy, call: "out" });
  if (layoutOf(scene) !== deal.layout || !isSameLength(distance, fired.distance)) return changed;
  return read({
    ...scene,
    ...supplies,
    viewpoint: deal.stood ?? scene.viewpoint,
    shot: withoutLuck(shot),
    saved,
    settings: { ...FIRST_SETTINGS, ...saved.setUp, isNew: false },
    isReplay: true,
    isReopened: true,
    isStanding: true,
  });
}
