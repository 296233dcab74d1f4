import { shotOf } from "../../../src/systems/asl/rules/declare";
import { gameOf } from "../../../src/systems/asl/rules/game";
import { lockGuess, trueInches } from "../../../src/systems/hex/play/guessed-range";
import { hexRange, sameHex } from "../../../src/table/hexes";
import { hexTable, inCase, onTable } from "../hex-table";

export default ({ mortar, hexSize, from, to, guess: inches, terrain = {} }) => {
  const pieces = Object.entries(terrain).flatMap(([name, hexes]) => hexes.map((hex) => [name, hex]));
  const game = gameOf(hexTable("asl", [{ hex: from, kind: "crew", mortar }], pieces, hexSize));
  const guess = lockGuess(game.grid, onTable(from), onTable(to), inches);
  const { wasted } = shotOf(game, { firer: 0, hex: guess.hex, spotted: false, leader: null });
  const hex = inCase(guess.hex);
  return {
    distance: trueInches(game.grid, guess),
    hex,
    range: hexRange(from, hex),
    onTarget: sameHex(hex, to),
    wasted: wasted !== null,
  };
};
