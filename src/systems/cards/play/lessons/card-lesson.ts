import type { Fired, Resolved } from "../../../../activity/gunnery";
import type { Lesson, LessonFacts } from "../../../../activity/lesson";
import { directReach, FIRE_TYPE_WORDS, findWeapon, lineOf } from "../../../../activity/order";
import { commentary } from "../../../../activity/shot/commentary";
import type { ShotPanel } from "../../../../activity/shot/panel";
import {
  fieldOf,
  partiesOf,
  type ShotAction,
  type ShotState,
  weaponOf,
} from "../../../../activity/shot/state";
import { counted } from "../../../../formats/words";
import { shareSeen } from "../../../../table/battlefield";
import { trueDistance } from "../../../../table/firing-line";
import type { Lengths } from "../../../../table/lengths";
import gunnery from "../../gunnery";
import { removes } from "../../rules/damage";
import { deckOf } from "../../rules/deck";
import type { Damaged, Volley } from "../../rules/shot";
import { EFFECT_WORDS, fallWords } from "../card-wording";
import { skillWords } from "../report";

export type CardLesson = Lesson<ShotState, ShotAction, ShotPanel>;

function aimFacts(state: ShotState, lengths: Lengths): LessonFacts {
  const size = (inches: number | null | undefined): string | undefined =>
    inches ? lengths.size(inches) : undefined;
  const weapon = findWeapon(weaponOf(state)?.name ?? "", gunnery.weapons(state.table));
  const [firer, target] = partiesOf(state);
  const { cards } = deckOf(state.table);
  return {
    deckSize: cards.length,
    hitCards: cards.filter(({ direction }) => !direction).length,
    weapon: weapon?.name,
    fire: weapon?.fire,
    fireWords: weapon && FIRE_TYPE_WORDS[weapon.fire],
    blast: size(weapon?.blast),
    reach: size(weapon && directReach(weapon)),
    penetration: weapon?.penetration ?? undefined,
    needs: firer && skillWords({ firer, conventions: state.settings }),
    seen: firer && target && `${Math.round(100 * shareSeen(fieldOf(state), firer, target))}%`,
  };
}

function damageFacts({ bursts, harms }: Damaged, lengths: Lengths): LessonFacts {
  const card = bursts[0]?.card;
  const [first] = harms;
  const pierce = first?.cause.kind === "pierce" ? first.cause : undefined;
  return {
    fall: card && fallWords(card, lengths),
    damage: card?.damage,
    whole: harms.filter(({ under }) => under === "whole").length,
    partial: harms.filter(({ under }) => under === "partial").length,
    losses: counted(harms.filter(({ effect }) => removes(effect)).length, "casualty", "casualties"),
    effect: first && EFFECT_WORDS[first.effect],
    pierceDie: pierce?.die,
    pierceTotal: pierce && pierce.die + pierce.penetration,
    armour: pierce?.armour,
  };
}

function shotFacts({ phase }: ShotState, lengths: Lengths): LessonFacts {
  if (phase.step === "aiming") return {};
  const { order } = phase;
  const guess = order.mode === "indirect" ? order.guess : undefined;
  const distance = phase.step === "measured" ? trueDistance(lineOf(order), order.target) : undefined;
  return {
    // These lessons are played by the card rules, whose results these are.
    ...("resolved" in phase && damageFacts(phase.resolved as Resolved & Damaged, lengths)),
    guess: guess && lengths.size(guess),
    die: (phase.fired as (Fired & Volley) | null)?.rolls[0]?.die,
    distance: distance && lengths.distance(distance),
    miss: distance && guess && lengths.miss(guess, distance),
  };
}

/** What every lesson under the card rules shares. The first unit fires at the second. */
export const BY_THE_CARDS: Pick<CardLesson, "opening" | "choices" | "facts" | "commentary"> = {
  opening: [
    { type: "chooseFirer", unit: 0 },
    { type: "chooseTarget", unit: 1 },
  ],
  choices: FIRE_TYPE_WORDS,
  facts: (state, lengths) => ({ ...aimFacts(state, lengths), ...shotFacts(state, lengths) }),
  commentary,
};
