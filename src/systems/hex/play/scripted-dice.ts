import type { HexAction } from "./state";

/** A lesson's steps type in their dice, and the room then rolls its own. */
export const SCRIPTED_DICE = {
  opening: [{ type: "setOwnDice", on: true }],
  handOver: [{ type: "setOwnDice", on: false }],
} as const;

export const rolling = (...faces: readonly number[]): HexAction => ({ type: "roll", faces });
