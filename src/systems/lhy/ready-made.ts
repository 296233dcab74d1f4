import { STANDARD_SIZE, type Table, type Unit } from "../../table/table";
import { placerOn } from "../hex/play/placing";
import type { LhyFacts } from "./rules/facts";

const BOARD = { size: STANDARD_SIZE, system: "lhy", hexSize: 4 } as const;
const { piece, unit } = placerOn(BOARD);

const german = (plain: Unit, facts: LhyFacts = {}): Unit => ({
  ...plain,
  lhy: { nation: "german", ...facts },
});
const russian = (plain: Unit, facts: LhyFacts = {}): Unit => ({
  ...plain,
  lhy: { nation: "russian", ...facts },
});

/** Every modifier lies in or beside the wood, and most bars on a request are somewhere on the table. */
export const MILL_WOOD: Table = {
  ...BOARD,
  name: "LHY: the mill wood",
  terrain: [
    piece("wood", "K4", { x: 33.2, y: 35, width: 9.5, depth: 10.5 }),
    piece("water", "J5", { x: 30.2, y: 29, width: 4.6, depth: 3.2, rotation: 25 }),
    piece("building", "M3", { width: 4.5, depth: 3.2, height: 3.5 }),
    piece("crater", "K6", { width: 3.4, depth: 3.4 }),
    piece("crater", "H4", { width: 3.4, depth: 3.4 }),
    piece("orchard", "O8", { x: 46.8, y: 19, width: 6.5, depth: 4.5 }),
    piece("ruin", "E6", { width: 4.4, depth: 3.6, height: 2, material: "wooden" }),
    piece("hut", "C4"),
    piece("hill", "F10", { width: 11, depth: 8 }),
    piece("tree-line", "S8", { width: 9, rotation: 30 }),
    piece("marsh", "R11", { width: 7, depth: 4.5 }),
  ],
  units: [
    german(unit("Leutnant", "blue", "officer", "K10", { shift: -0.6 })),
    german(unit("1st squad", "blue", "rifleman", "K10", { count: 3, shift: 0.6 })),
    german(unit("Forward section", "blue", "rifleman", "K6", { count: 2 }), { kind: "section" }),
    german(unit("2nd squad", "blue", "rifleman", "I9", { count: 3 }), { disrupted: true }),
    german(unit("B Company gunners", "blue", "rifleman", "G10", { count: 2 }), {
      kind: "mg",
      formation: "sameBattalion",
    }),
    german(unit("Feldwebel", "blue", "officer", "E6", { shift: -0.6 })),
    german(unit("Lorry", "blue", "truck", "N11", { shift: -0.6 })),
    german(unit("3rd squad", "blue", "rifleman", "N11", { count: 3, shift: 1 }), { loaded: "stationary" }),
    russian(unit("Rifle squad", "red", "rifleman", "K5", { count: 3, shift: -1.1 })),
    russian(unit("Guards squad", "red", "rifleman", "K5", { count: 3 })),
    russian(unit("Maxim team", "red", "rifleman", "K5", { count: 2, shift: 1.1 }), { kind: "mg" }),
    russian(unit("Kapitan", "red", "officer", "M4")),
    russian(unit("T-34", "red", "tank", "L5", { rotation: 160 })),
    russian(unit("Bunker", "red", "rifleman", "H4", { count: 2 }), { kind: "fp" }),
    russian(unit("Storm squad", "red", "rifleman", "E6", { count: 3, shift: 0.6 }), { assaulting: true }),
    russian(unit("Flank squad", "red", "rifleman", "R5", { count: 3 })),
  ],
};

/** It starts with the house rule on, and has a layout of its own, so that no range on it has been shown. */
const GUESSED: Table = {
  ...BOARD,
  name: "LHY: guess the range",
  guessedRange: true,
  terrain: [
    piece("wood", "F3", { width: 7, depth: 6 }),
    piece("wood", "S10", { width: 9, depth: 7 }),
    piece("building", "O3", { width: 4.5, depth: 3.2, height: 3.5 }),
    piece("crater", "K5", { width: 3.4, depth: 3.4 }),
    piece("marsh", "C9", { width: 7, depth: 4.5 }),
  ],
  units: [
    unit("Lieutenant", "blue", "officer", "J11"),
    unit("1st squad", "blue", "rifleman", "M10", { count: 3 }),
    unit("Rifle squad", "red", "rifleman", "G5", { count: 3 }),
    german(unit("Machine gun", "red", "rifleman", "K5", { count: 2 }), { kind: "mg" }),
    unit("Reserve squad", "red", "rifleman", "M2", { count: 3 }),
    unit("Lorry", "red", "truck", "R4", { rotation: 110 }),
  ],
};

export default [MILL_WOOD, GUESSED];
