import { seeded } from "../../../../src/chance/random";
import { MILL_WOOD } from "../../../../src/systems/lhy/ready-made";
import lhy from "../../../../src/systems/lhy/system";
import { parseHexLabel } from "../../../../src/table/hexes";
import { INCHES } from "../../../../src/table/lengths";

export const play = (state, ...actions) =>
  actions
    .flat()
    .reduce((now, action) => lhy.step(now, typeof action === "string" ? { type: action } : action), state);

export const start = (table = MILL_WOOD) =>
  play(lhy.init(table, seeded(1)), { type: "setOwnDice", on: true });

export const present = (state, lengths = INCHES) => lhy.present(state, lengths);
export const panelOf = (state) => present(state).panel;
export const stageOf = (state) => present(state).stage;

export const named = (name) => MILL_WOOD.units.findIndex((unit) => unit.name === name);
export const forceOf = (state, name) => state.game.forces.find((force) => force.name === name);

export const dice = (...faces) => ({ type: "roll", faces });
export const observer = (name) => [
  { type: "chooseTask", task: "fire" },
  { type: "chooseObserver", unit: named(name) },
];
export const aimAt = (label) => ({ type: "chooseHex", hex: parseHexLabel(label) });
export const mortar = (mortar) => ({ type: "chooseMortar", mortar });
export const inHand = (name) => [
  { type: "chooseTask", task: "units" },
  { type: "chooseUnit", unit: named(name) },
];
