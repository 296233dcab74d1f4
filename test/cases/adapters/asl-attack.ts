import { turnToward } from "../../../src/systems/asl/rules/covered-arc";
import { fire, standingRefusal } from "../../../src/systems/asl/rules/declare";
import { gameOf, standingIn, withForce, withWeapon } from "../../../src/systems/asl/rules/game";
import { sightBetween } from "../../../src/systems/asl/rules/sight";
import { hexRange, sameHex } from "../../../src/table/hexes";
import { alongRow, firerOf, groundOf, inPhase, shownUnit, withDice } from "../asl-given";
import { hexTable, onTable } from "../hex-table";

const [FIRER, SPOTTER, LEADER] = [0, 1, 2];
const HOME = [0, 0];
const OFF_THE_TABLE = [-1, 0];

/** Just off its row, which is the edge of two covered arcs and so never three steps from a Gun's. */
const hexOf = (row, range) => alongRow(row, range - 1).map((step, axis) => step + alongRow(row + 1, 1)[axis]);

/** Each target has a row of hexes to itself. Brush hinders the thread and, where that is too short, wrecks. */
function gameFor({ mortar, targets = [], leader = 0, ...given }) {
  const status = (pinned) => (pinned ? "pinned" : "goodOrder");
  const units = [
    { hex: HOME, kind: firerOf(given), mortar, status: status(given.pinned) },
    { hex: HOME, kind: "squad", status: status(given.spotterPinned) },
    { hex: HOME, kind: "smc", leadership: leader },
  ];
  const terrain = [[given.firerTerrain ?? "open", HOME]];
  for (const [row, { range, hindrance = 0, ...target }] of targets.entries()) {
    const hex = hexOf(row, range);
    terrain.push([target.terrain ?? "open", hex], [target.wall ? "wall" : "open", hex]);
    for (const unit of target.units ?? [])
      units.push({ hex, side: "red", kind: "squad", vehicleState: unit.status, ...unit });
    const met = sightBetween(groundOf({}), HOME, hex).hexes;
    const between = [...new Map(met.map((each) => [hexRange(HOME, each), each])).values()];
    for (const each of between.slice(0, hindrance)) terrain.push(["brush", each]);
    for (const each of between.slice(0, Math.max(0, hindrance - between.length)))
      units.push({ hex: each, kind: "afv", vehicleState: "destroyed" });
  }
  return inPhase(
    gameOf(
      hexTable(
        "asl",
        units,
        terrain.filter(([name]) => name !== "open"),
      ),
    ),
    given.phase ?? "prep",
  );
}

export default (given) => {
  const hexes = (given.targets ?? []).map(({ range }, row) => onTable(hexOf(row, range)));
  const held = given.acquisition;
  let game = withWeapon(gameFor(given), FIRER, {
    spotter: { unit: SPOTTER, post: "held" },
    acquisition: held ? { hex: hexes[held.target], level: held.level } : null,
    opportunity: given.opportunityFire && given.phase === "advancing" ? onTable(HOME) : null,
  });
  const shots = [];
  const { diceUsed } = withDice(given, (roll) => {
    for (const { target = 0, turn = 0 } of given.shots ?? [{}]) {
      if (standingRefusal(game, FIRER)) break;
      const hex = hexes[target] ?? OFF_THE_TABLE;
      const facing = [0, 1, 2, 3, 4, 5].find((each) => turnToward(each, onTable(HOME), hex).steps === turn);
      const choice = { firer: FIRER, hex, spotted: given.spotted ?? false, leader: LEADER };
      game = fire(withForce(game, FIRER, { facing }), choice, roll, ({ outcome }) => {
        if (outcome) shots.push({ hits: outcome.hits, results: outcome.results });
      });
    }
  });
  const { acquisition, state } = game.forces[FIRER].weapon;
  return {
    shots,
    units: hexes.map((hex) => standingIn(game, hex).map((index) => shownUnit(game.forces[index].unit))),
    acquisition: acquisition && {
      target: hexes.findIndex((hex) => sameHex(hex, acquisition.hex)),
      level: acquisition.level,
    },
    mortarState: state,
    mayFireAgain: standingRefusal(game, FIRER) === null,
    diceUsed,
  };
};
