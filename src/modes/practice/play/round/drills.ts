import { chanceFrom, hashOf, seeded } from "../../../../chance/random";
import { dealBattle } from "../../../../coach/dealer/battle";
import { type DealOptions, dealDoubtfulShot, dealShot } from "../../../../coach/dealer/deal";
import { BANDS } from "../../../../coach/dealer/draws";
import { THEMES } from "../../../../coach/dealer/forces";
import type { RecordedShot } from "../../../../coach/record";
import * as shooting from "../../../../systems/cards/play";
import { fallWords } from "../../../../systems/cards/play/card-wording";
import { fieldOf } from "../../../../systems/cards/play/state";
import { combatantAt, removes } from "../../../../systems/cards/rules/battlefield";
import { type Deck, OUR_DECK } from "../../../../systems/cards/rules/deck";
import { SLACK_INCHES } from "../../../../table/footprint";
import { INCHES } from "../../../../table/lengths";
import { modelKey, type Table } from "../../../../table/table";
import type { SavedRound, ScreenDrill } from "../../formats/saved-round";
import { type SetUp, USUAL_SET_UP } from "../../formats/settings";
import { type Arms, currentShot, type RoundState, type Scene } from "./state";

type DrillRules = {
  readonly shots: number;
  /** Every shot is on the same table, so measuring one would give the next away. */
  readonly oneTable: boolean;
  readonly rated: boolean;
};

export const DRILL_RULES: Readonly<Record<ScreenDrill, DrillRules>> = {
  round: { shots: 10, oneTable: false, rated: true },
  daily: { shots: 10, oneTable: false, rated: true },
  "weak-spot": { shots: 10, oneTable: false, rated: false },
  "in-or-out": { shots: 10, oneTable: false, rated: false },
  battle: { shots: 6, oneTable: true, rated: false },
  "ranging-in": { shots: 6, oneTable: true, rated: false },
};

export const RANGED_IN_INCHES = 1;
/** Any closer and the first guess is usually right. */
const RANGING_BAND = { low: 18, high: BANDS.full.high };
const GUN = { unit: 0, model: 0 };

export const dailyId = (date: string): string => `daily-${date}`;
export const dateOfDaily = (id: string): string => id.replace("daily-", "");

/** A Daily takes nothing from the player's settings. */
export function setUpFor({ id, drill }: Pick<SavedRound, "id" | "drill">, chosen: SetUp): SetUp {
  if (drill === "daily") return { ...USUAL_SET_UP, theme: THEMES[hashOf(id) % THEMES.length] ?? THEMES[0] };
  return { size: chosen.size, band: chosen.band, theme: chosen.theme, ownWeapons: chosen.ownWeapons };
}

/** Ranging shots harm nobody, so that no lucky card can end the drill. */
const smokeDeck = (deck: Deck): Deck => ({
  ...deck,
  cards: deck.cards.map(({ direction, inches }) =>
    direction ? { direction, inches, text: "smoke" } : { text: "Hit, smoke" },
  ),
});

/** Lays the table for shot `number`, or for the whole of a drill that keeps one table. */
export function dealt({ id, drill, setUp, weakSpot }: SavedRound, number: number, own: Arms): Scene {
  const arms = setUp.ownWeapons ? own : {};
  const chance = chanceFrom(seeded(`${id} ${number}`));
  const band = drill === "ranging-in" && setUp.band === "full" ? RANGING_BAND : BANDS[setUp.band];
  const options: DealOptions = {
    size: setUp.size,
    theme: setUp.theme,
    band,
    weakSpot,
    weapons: arms.weapons,
  };
  const deck = drill === "ranging-in" ? smokeDeck(arms.deck ?? OUR_DECK) : arms.deck;
  const armed = (table: Table): shooting.ShotState =>
    shooting.init({ table: { ...table, deck }, random: chance.state(), weapons: table.weapons, firer: GUN });

  if (drill === "battle") {
    const { table, viewpoint, advances } = dealBattle(chance, options);
    return { shot: armed(table), viewpoint, advances };
  }
  const isDirect = drill === "in-or-out";
  const { table, target, viewpoint } = (isDirect ? dealDoubtfulShot : dealShot)(chance, options);
  const shot = { ...armed(table), target };
  return { shot: isDirect ? shooting.step(shot, { type: "chooseMode", mode: "direct" }) : shot, viewpoint };
}

/** The fallen lie where they fell. */
function advanced(shot: shooting.ShotState, inches: number): shooting.ShotState {
  const units = shot.table.units.map((unit, index) => {
    if (unit.side === "blue") return unit;
    const models = unit.models.map((model, place) =>
      removes(shot.fates[modelKey({ unit: index, model: place })])
        ? model
        : { ...model, y: model.y - inches },
    );
    return { ...unit, models };
  });
  return { ...shot, table: { ...shot.table, units } };
}

/** The same table, made ready for the shot after shot `number`. */
export function carriedOn({ shot, viewpoint, advances }: Scene, number: number): Scene {
  const cleared = shooting.step(shot, { type: "nextShot" });
  if (advances) return { shot: advanced(cleared, advances[number - 1] ?? 0), viewpoint, advances };
  const burst = "damaged" in shot.phase ? shot.phase.damaged.bursts[0] : undefined;
  return {
    shot: cleared,
    viewpoint,
    lastFall: burst && { at: burst.fell, card: fallWords(burst.card, INCHES) },
  };
}

export const isRangedIn = ({ guess, distance }: RecordedShot): boolean =>
  Math.abs(guess - distance) <= RANGED_IN_INCHES;

export const isInReach = ({ guess, distance }: RecordedShot): boolean => distance <= guess + SLACK_INCHES;

export const isRightCall = (shot: RecordedShot): boolean => isInReach(shot) === (shot.call === "in");

/** Asked once the shot is over. */
export function isLastShot({ saved, shot }: Pick<RoundState, "saved" | "shot">): boolean {
  if (saved.number >= DRILL_RULES[saved.drill].shots) return true;
  const fired = currentShot(saved);
  if (saved.drill === "ranging-in") return fired !== undefined && isRangedIn(fired);
  if (saved.drill !== "battle") return false;
  const field = fieldOf(shot);
  return !combatantAt(field, GUN) || field.models.every(({ side }) => side === "blue");
}

export const measuresEachShot = ({ settings }: RoundState): boolean =>
  settings.reveal === "ask" || settings.reveal === "always";

export const mayMeasure = (state: RoundState): boolean =>
  measuresEachShot(state) &&
  !currentShot(state.saved)?.sealed &&
  (!DRILL_RULES[state.saved.drill].oneTable || isLastShot(state));
