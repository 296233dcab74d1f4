import { STANDARD_SIZE, type Table, type Unit } from "../../table/table";
import { placerOn } from "../hex/play/placing";
import type { AslFacts } from "./rules/facts";

const BOARD = { size: STANDARD_SIZE, system: "asl", hexSize: 4 } as const;
const { piece, unit } = placerOn(BOARD);
const facts = (plain: Unit, asl: AslFacts): Unit => ({ ...plain, asl });

/** The example under C9.5. Its dice are the To Hit roll, a Random Selection that picks the tank, and the IFT roll. */
export const WORKED_EXAMPLE: Table = {
  ...BOARD,
  name: "ASL: the C9.5 example",
  terrain: [
    piece("brush", "N7", { width: 3.8, depth: 3.4 }),
    piece("wood", "E3", { width: 13, depth: 10 }),
    piece("wood", "Q11", { width: 10, depth: 7 }),
    piece("grain", "I11", { width: 10, depth: 7 }),
    piece("building", "K2", { width: 5, depth: 3.5, height: 3.5 }),
    piece("crater", "Q4", { width: 3, depth: 3 }),
  ],
  units: [
    facts(unit("76 mm mortar", "blue", "mortar", "B7", { rotation: 270 }), {
      mortar: "british-76",
      dice: [1, 1, 5, 2, 2, 4],
    }),
    facts(unit("PzKpfw IVF2", "red", "tank", "T7", { shift: -0.6 }), { kind: "afv" }),
    facts(unit("4-6-7 squad", "red", "rifleman", "T7", { count: 3, shift: 1.1 }), { status: "broken" }),
    facts(unit("Wreck", "red", "tank", "H7", { rotation: 140 }), { vehicleState: "destroyed" }),
  ],
};

/** The wood hides the squad outside the farm from the mortar, but not from the leader in the next hex. */
export const BEHIND_THE_WOOD: Table = {
  ...BOARD,
  name: "ASL: behind the wood",
  terrain: [
    piece("wood", "G9", { width: 9, depth: 6.5, rotation: 330 }),
    piece("wood", "C3", { width: 12, depth: 9 }),
    piece("grain", "K7", { width: 7.5, depth: 3.6, rotation: 330 }),
    piece("orchard", "R9", { width: 10, depth: 7 }),
    piece("building", "M3", { width: 4.2, depth: 3, height: 3.2, material: "wooden" }),
    piece("building", "O2", { width: 5, depth: 3.5, height: 3.5 }),
    piece("building", "Q3", { width: 4, depth: 3, height: 3, material: "wooden" }),
    piece("crater", "J4", { width: 3, depth: 3 }),
  ],
  units: [
    facts(unit("81 mm mortar", "blue", "mortar", "G11", { rotation: 330 }), { mortar: "german-81" }),
    facts(unit("Sergeant", "blue", "officer", "H10", { rotation: 330 }), { leadership: -1 }),
    unit("Rifle squad", "blue", "rifleman", "F11", { count: 3, rotation: 330 }),
    unit("Farm squad", "red", "rifleman", "M4", { count: 3 }),
    facts(unit("Picket", "red", "rifleman", "J4", { count: 2 }), { kind: "halfSquad" }),
    unit("Supply truck", "red", "truck", "P4", { rotation: 120 }),
  ],
};

const DUEL: Table = {
  ...BOARD,
  name: "ASL: mortar duel",
  terrain: [
    piece("wood", "D4", { width: 11, depth: 9 }),
    piece("wood", "S9", { width: 9, depth: 8 }),
    piece("building", "K6", { width: 5, depth: 3.5, height: 3.5 }),
    piece("ruin", "M7", { width: 4, depth: 3.5 }),
    piece("brush", "H7", { width: 8, depth: 6 }),
    piece("grain", "Q6", { width: 8, depth: 6 }),
    piece("crater", "E9", { width: 3, depth: 3 }),
    piece("wall", "I4", { y: 34.6, width: 3 }),
  ],
  units: [
    facts(unit("60 mm section", "blue", "mortar", "H11", { shift: -0.6 }), {
      kind: "halfSquad",
      mortar: "us-60",
    }),
    facts(unit("Lieutenant", "blue", "officer", "H11", { shift: 1.3 }), { leadership: -2 }),
    facts(unit("81 mm section", "blue", "mortar", "N11", { rotation: 30 }), { mortar: "us-81" }),
    facts(unit("Scouts", "blue", "rifleman", "O11", { count: 2 }), { kind: "halfSquad", hidden: true }),
    facts(unit("Wall squad", "red", "rifleman", "I4", { count: 3 }), { concealed: true }),
    facts(unit("50 mm team", "red", "mortar", "G2"), { kind: "squad", mortar: "german-50", foxhole: true }),
    facts(unit("81 mm team", "red", "mortar", "P2", { rotation: 150 }), { mortar: "german-81" }),
    facts(unit("Observer", "red", "officer", "Q3"), { leadership: 0 }),
    facts(unit("Tank destroyer", "red", "tank", "E4"), { armor: "thin", openTopped: true }),
  ],
};

/** It starts with the house rule on, and has a layout of its own, so that no range on it has been shown. */
const GUESSED: Table = {
  ...BOARD,
  name: "ASL: guess the range",
  guessedRange: true,
  terrain: [
    piece("wood", "B4", { width: 9, depth: 10 }),
    piece("wood", "S11", { width: 10, depth: 6 }),
    piece("building", "K2", { width: 4.5, depth: 3.2, height: 3.5 }),
    piece("grain", "R3", { width: 7, depth: 5 }),
    piece("crater", "N6", { width: 3, depth: 3 }),
    piece("brush", "D8", { width: 6, depth: 4.5 }),
  ],
  units: [
    facts(unit("60 mm section", "blue", "mortar", "H11"), { kind: "halfSquad", mortar: "us-60" }),
    facts(unit("81 mm section", "blue", "mortar", "L11"), { mortar: "us-81" }),
    unit("Rifle squad", "red", "rifleman", "G4", { count: 3 }),
    facts(unit("Outpost", "red", "rifleman", "N6", { count: 2 }), { kind: "halfSquad" }),
    unit("Reserve squad", "red", "rifleman", "M2", { count: 3 }),
    unit("Supply truck", "red", "truck", "Q5", { rotation: 110 }),
  ],
};

export const ASL_TABLES: readonly Table[] = [WORKED_EXAMPLE, BEHIND_THE_WOOD, DUEL, GUESSED];

export default ASL_TABLES;
