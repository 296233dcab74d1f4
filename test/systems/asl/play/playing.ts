import { seeded } from "../../../../src/chance/random";
import asl from "../../../../src/systems/asl/system";
import { placerOn } from "../../../../src/systems/hex/play/placing";
import { INCHES } from "../../../../src/table/lengths";

const BOARD = { name: "Test", size: { width: 72, depth: 48 }, system: "asl", hexSize: 4 };
export const { piece, unit } = placerOn(BOARD);

export const counter = (name, side, figure, hex, facts = {}) => ({
  ...unit(name, side, figure, hex),
  asl: facts,
});
export const tableOf = (units, terrain = [], more = {}) => ({ ...BOARD, units, terrain, ...more });

export const play = (state, ...actions) =>
  actions
    .flat()
    .reduce((now, action) => asl.step(now, typeof action === "string" ? { type: action } : action), state);

export const start = (table) => play(asl.init(table, seeded(1)), { type: "setOwnDice", on: true });

/** Each roll is a string of faces. */
export const rolls = (...faces) => faces.map((roll) => ({ type: "roll", faces: [...roll].map(Number) }));

export const present = (state, lengths = INCHES) => asl.present(state, lengths);
export const panelOf = (state) => present(state).panel;
export const countersOn = (state) => present(state).stage.counters.map(({ lines }) => lines.join(" "));

/** The value of a row of the working, by its label. */
export function rowOf(state, label) {
  const panel = panelOf(state);
  const rows = (panel.working ?? panel.forecast.working).flatMap((step) => step.rows ?? []);
  return rows.find((row) => row.label.startsWith(label))?.value;
}
