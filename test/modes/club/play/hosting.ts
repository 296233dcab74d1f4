import { seeded } from "../../../../src/chance/random";
import { contestBy, init } from "../../../../src/modes/club/play/contest";
import { whoseTurn } from "../../../../src/modes/club/play/contest/state";
import cards from "../../../../src/systems/cards/gunnery";
import fantasy from "../../../../src/systems/fantasy/gunnery";
import { unit } from "../../../../src/systems/opening-table";
import { INCHES } from "../../../../src/table/lengths";

/** It has one pair of models, whose true distance is 20″. */
const rangeAt = (x) => ({
  name: "Range",
  size: { width: 48, depth: 36 },
  terrain: [],
  units: [
    unit("Gun", "blue", "Mortar", "rifleman", [[x, 5, 0]]),
    unit("Enemy", "red", "Rifle", "rifleman", [[x, 25 + 12.5 / 25.4, 0]]),
  ],
});
export const RANGE = rangeAt(10);

export const gunneryOf = (system) => (system === "fantasy" ? fantasy : cards);
const contest = contestBy(gunneryOf);

/** A guess that names no player is that of whoever's turn it is. */
export const step = (state, action) =>
  contest.step(state, action.type === "lockIn" ? { player: whoseTurn(state), ...action } : action);
export const present = (state, lengths = INCHES) => contest.present(state, lengths);

export const [NEXT, LAND, MEASURE] = ["nextRound", "land", "measure"].map((type) => ({ type }));
export const add = (name, seat?) => ({ type: "addPlayer", name, seat });
export const lock = (text) => ({ type: "lockIn", inches: Number(text) });
export const write = (player, text) => ({
  type: "write",
  player,
  text,
  inches: INCHES.read(text).inches ?? null,
});
export const play = (actions, from = init(seeded(3))) => actions.reduce(step, from);
export const started = (names, table = RANGE) =>
  play([...names.map((name) => add(name)), { type: "chooseTable", table }, NEXT]);
export const round = (...guesses) => [...guesses.map(lock), LAND, MEASURE];

/** The next round, at 20″ again between another pair. */
export const againAt = (x) => [{ type: "chooseTable", table: rangeAt(x) }, NEXT];
export const AGAIN = againAt(20);
