import type { Commentary, Lesson } from "../../../../activity/lesson";
import { FIRE_TYPE_WORDS } from "../../../../activity/order";
import { counted } from "../../../../formats/words";
import { trueDistance } from "../../../../table/firing-line";
import { formatInches, formatSize } from "../../../../table/length";
import { INCHES } from "../../../../table/lengths";
import { unitAt } from "../../../../table/table";
import { combatantAt, removes, shareSeen } from "../../rules/battlefield";
import { lineOf } from "../../rules/order";
import { directReach } from "../../rules/shot";
import type * as shot from "..";
import { EFFECT_WORDS, fallWords } from "../card-wording";
import { deckOf, fieldOf, type Resolved, type ShotState, weaponOf } from "../state";
import { skillWords } from "../wording";

export type CardLesson = Lesson<ShotState, shot.ShotAction, shot.ShotPanel>;

type Facts = ReturnType<CardLesson["facts"]>;

const size = (inches: number | null | undefined): string | undefined =>
  inches ? formatSize(inches) : undefined;

function aimFacts(state: ShotState): Facts {
  const field = fieldOf(state);
  const weapon = weaponOf(state);
  const [firer, target] = [state.firer, state.target].map((ref) => ref && combatantAt(field, ref));
  const { cards } = deckOf(state);
  return {
    deckSize: cards.length,
    hitCards: cards.filter(({ direction }) => !direction).length,
    weapon: weapon?.name,
    fire: weapon?.fire,
    fireWords: weapon && FIRE_TYPE_WORDS[weapon.fire],
    blast: size(weapon?.blast),
    reach: size(weapon && directReach({ weapon })),
    penetration: weapon?.penetration ?? undefined,
    needs: firer
      ? skillWords({ skill: unitAt(state.table, firer.ref.unit).skill, conventions: state.settings })
      : undefined,
    seen: firer && target ? `${Math.round(100 * shareSeen(field, firer, target))}%` : undefined,
  };
}

function damageFacts({ damaged: { bursts, harms } }: Resolved): Facts {
  const card = bursts[0]?.card;
  const [first] = harms;
  const pierce = first?.cause.kind === "pierce" ? first.cause : undefined;
  return {
    fall: card && fallWords(card, INCHES),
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

function shotFacts({ phase }: ShotState): Facts {
  if (phase.step === "aiming") return {};
  const { order } = phase;
  const guess = order.mode === "indirect" ? order.guess : undefined;
  const distance = phase.step === "measured" ? trueDistance(lineOf(order), order.target) : undefined;
  return {
    ...("damaged" in phase ? damageFacts(phase) : {}),
    guess: size(guess),
    die: phase.fired?.rolls[0]?.die,
    distance: distance && formatInches(distance),
    miss: distance && guess && INCHES.miss(guess, distance),
  };
}

function commentary(panel: shot.ShotPanel): Commentary {
  const heading =
    panel.firer && panel.target ? `${panel.firer.name} at ${panel.target.name}` : "The next shot";
  switch (panel.step) {
    case "aiming": {
      const ask =
        panel.mode === "indirect" ? "Guess the range." : "Fire directly, if it is in sight and reach.";
      return { heading, lines: [panel.refusal ?? (panel.target ? ask : "Name the target.")] };
    }
    case "entering":
    case "placed":
      return { heading, lines: panel.story };
    case "resolved":
      return { heading, lines: [...panel.story, panel.toll] };
    case "measured":
      return {
        heading: `True distance ${formatInches(panel.distance)}`,
        lines: [panel.verdict, panel.toll || panel.story.join(" ")],
      };
  }
}

/** What every lesson under the card rules shares. The first unit fires at the second. */
export const BY_THE_CARDS: Pick<CardLesson, "opening" | "choices" | "facts" | "commentary"> = {
  opening: [
    { type: "chooseFirer", unit: 0 },
    { type: "chooseTarget", unit: 1 },
  ],
  choices: FIRE_TYPE_WORDS,
  facts: (state) => ({ ...aimFacts(state), ...shotFacts(state) }),
  commentary,
};
