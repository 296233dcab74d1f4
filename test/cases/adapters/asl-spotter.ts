import { designateSpotter, haltOf, recordEvent } from "../../../src/systems/asl/rules/commands";
import { declare, fire, spotterOf } from "../../../src/systems/asl/rules/declare";
import { gameOf } from "../../../src/systems/asl/rules/game";
import { keepsFirepower } from "../../../src/systems/asl/rules/spotter";
import { nextPhase } from "../../../src/systems/asl/rules/turn";
import { alongRow, inPhase } from "../asl-given";
import { hexTable, onTable } from "../hex-table";

const [SPOTTER, RESERVE, FIRER] = [0, 1, 2];

function inOwnMovementPhase(game) {
  const next = nextPhase(game);
  return next.clock.phase === "movement" && next.clock.attacker === "blue" ? next : inOwnMovementPhase(next);
}

export default ({ kind = "squad", status, hidden, designatedIn = "prep", ...given }) => {
  const { distance = 0, recorded = false, events = [] } = given;
  const mortars = given.mortars?.length ? given.mortars : [{}];
  const rowOf = (key, mortar) => mortars.findIndex((other) => other[key] === mortar[key]);
  const hexOf = (row) => alongRow(row, row === 0 ? distance : Math.max(1, distance));
  const units = [
    { hex: [0, 0], kind: kind === "vehicle" ? "afv" : kind, status, hidden },
    { hex: hexOf(0), kind: "squad" },
    ...mortars.map((mortar) => ({ hex: hexOf(rowOf("hex", mortar)), kind: "crew", mortar: "us-60" })),
  ];
  let game = inPhase(gameOf(hexTable("asl", units)), designatedIn);
  // The app checks the hexes as it designates, and the targets as each mortar fires.
  for (const [at, mortar] of mortars.entries()) {
    const designated = designateSpotter(game, FIRER + at, SPOTTER, recorded);
    const choice = {
      firer: FIRER + at,
      hex: onTable(alongRow(rowOf("target", mortar), 10)),
      spotted: true,
      leader: null,
    };
    if (!designated.ok || !declare(designated.game, choice).allowed) return { eligible: false };
    game = fire(
      designated.game,
      choice,
      () => [5, 5],
      () => {},
    );
  }
  const later = events.reduce(
    (now, event) =>
      event === "ownMovementPhase" ? inOwnMovementPhase(now) : (recordEvent(now, SPOTTER, event).game ?? now),
    game,
  );
  return {
    eligible: true,
    marker: game.forces[SPOTTER].marker,
    keepsFirepower: keepsFirepower(game.forces[SPOTTER].unit),
    mayMove: haltOf(inOwnMovementPhase(game), SPOTTER) === null,
    stillSpots: spotterOf(later, FIRER) === SPOTTER,
    mayReplace: designateSpotter(inPhase(later, "prep"), FIRER, RESERVE, false).ok,
  };
};
