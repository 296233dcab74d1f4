import { hexLabel, hexRange } from "../../../table/hexes";
import { SIDE_NAMES } from "../../../table/table";
import { hexCount } from "../../hex/play/working";
import { forceAt } from "../../hex/rules/board";
import { groundOf, type ShotChoice, sightFrom, spotterOf } from "../rules/declare";
import type { Game } from "../rules/game";
import { BLINDING_HINDRANCE } from "../rules/sight";
import { activeSide } from "../rules/turn";
import type { Refusal } from "./state";
import { MORTAR_STATE_WORDS, phaseName, TERRAIN_WORDS } from "./wording";

const PLAIN: Readonly<
  Record<Exclude<Refusal, "notReady" | "tooClose" | "tooFar" | "noSight" | "otherSide">, string>
> = {
  noMortar: "This unit has no mortar. Choose one for it.",
  noTarget: "Choose a target.",
  firerBroken: "A broken unit cannot use its mortar (A10.4).",
  tooHeavy: "A lone SMC cannot fire a mortar of more than 82 mm (A21.13).",
  inBuilding: "A mortar cannot fire from inside a building (B23.423).",
  cannotTurn: "The Gun would have to turn, and it cannot while its firer or its spotter is pinned (A7.81).",
  noSpotter: "Spotted fire needs a spotter in Good Order, in the mortar’s hex or next to it (C9.3).",
  movementPhase: "Fire in the Movement Phase is left out. Go on to the next phase.",
  hasFired: "This mortar has been used in this Player Turn, and has no rate of fire left (C2.24).",
  holdingFire: "An Opportunity Firer neither fires nor moves until the Advancing Fire Phase (A7.25).",
  hasMoved: "A mortar that has moved cannot fire in the Advancing Fire Phase (A4.41).",
  busySpotting:
    "This unit is spotting or directing fire, and only a squad can use a weapon of its own as well (C9.3, A7.35).",
  spotterBusy: "That unit is using or directing a mortar, and only a squad can spot as well (C9.3, A7.35).",
  otherHex: "One spotter serves several mortars only if they are all in one hex (C9.3).",
  otherTarget: "Mortars that share a spotter must all fire at one target (C9.3).",
  offTable: "That is off the table.",
  twoVehicles: "That hex holds two vehicles, and this aid resolves one a hex. Move one in Edit.",
  notInfantry: "Only infantry can spot (C9.3).",
  notGoodOrder: "A spotter must be in Good Order (C9.3).",
  notAdjacent: "A spotter must be in the mortar’s hex or next to it (C9.3).",
  notDesignationPhase: "A spotter is designated in its own side’s Prep Fire or Defensive Fire Phase (C9.3).",
  notRecorded: "A hidden unit must be recorded as a spotter (C9.3).",
  enemySpotter: "A spotter must be of the mortar’s own side (C9.3).",
  postHeld: "The spotter cannot be changed until it is broken, captured or eliminated (C9.3).",
  postLost: "A lost spotter cannot be replaced until its side’s next Movement Phase has begun (C9.3).",
  blind: "Opportunity Fire needs a spotter, or a target that the firer can see (C9.3).",
  notPrep: "Opportunity Fire is designated in the Prep Fire Phase (A7.25).",
  cannotDismantle: "Only a 76–82 mm mortar, or a light one of 4 PP or more, can be dismantled (C9.2, A9.8).",
  notConversionPhase: "A mortar is dismantled or assembled in Prep Fire or Defensive Fire (A9.8).",
  notMovementPhase: "A unit moves in its own side’s Movement Phase (A3.3).",
  cannotMove: "A pinned or broken unit cannot move (A7.8, A10.4).",
  prepFired:
    "A unit that fired, directed, spotted or worked on its mortar in Prep Fire cannot move (A3.3, C9.3).",
  cannotCarry:
    "An assembled Gun cannot be carried. One of 76–82 mm can be dismantled in a fire phase (C9.2).",
  overloaded: "That is more than this unit can carry (A4.42).",
  noMovementLeft: "This unit has no movement factors left (A4.11, A4.42).",
  enemyHex: "Infantry cannot move into an enemy’s hex (A4.14).",
  owesRoll:
    "This Opportunity Firer has no spotter and cannot see its target. It must still roll (C9.3, A6.11).",
  impossibleEvent: "That cannot happen to the unit as it is now.",
};

function noSightWords(game: Game, { firer, hex, spotted }: ShotChoice): string {
  const spotter = spotterOf(game, firer);
  const viewer = spotted && spotter !== null ? spotter : firer;
  const { obstacles, hindrance } = sightFrom(game, viewer, hex);
  const [obstacle] = obstacles;
  const cause = obstacle
    ? `the ${TERRAIN_WORDS[groundOf(game)(obstacle).terrain].toLowerCase()} in ${hexLabel(obstacle)} blocks the view (A6.1)`
    : `the hindrances add up to ${hindrance}, and ${BLINDING_HINDRANCE} blocks the view (B.10)`;
  const way = spotted ? "" : " It can fire there only through a spotter who can (C9.3).";
  return `${forceAt(game, viewer).unit.name} cannot see ${hexLabel(hex)}: ${cause}.${way}`;
}

export function refusalWords(
  code: Refusal,
  game: Game,
  firer: number | null,
  choice: ShotChoice | null,
): string {
  const force = firer === null ? null : forceAt(game, firer);
  const weapon = force?.weapon;
  if (code === "otherSide")
    return `Only ${SIDE_NAMES[activeSide(game.clock)]} fires in this ${phaseName(game.clock.phase)} Phase (A3).`;
  if (code === "notReady") {
    const state = weapon?.state ?? "ready";
    const rule = state === "dismantled" ? "A9.8" : state === "towed" ? "C10.1" : "A9.7";
    return `The mortar is ${MORTAR_STATE_WORDS[state].toLowerCase()}, and cannot fire (${rule}).`;
  }
  if (code !== "tooClose" && code !== "tooFar" && code !== "noSight") return PLAIN[code];
  if (!choice || !force || !weapon) return PLAIN.noTarget;
  if (code === "noSight") return noSightWords(game, choice);
  const { minRange, maxRange } = weapon.mortar;
  const limit = code === "tooClose" ? `under the minimum of ${minRange}` : `over the maximum of ${maxRange}`;
  return `The range is ${hexCount(hexRange(force.hex, choice.hex))}, ${limit} (C9.4).`;
}
