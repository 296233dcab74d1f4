import type { Lesson } from "../../activity/lesson";
import { closeLook } from "../../table/viewpoint";
import { rolling, SCRIPTED_DICE } from "../hex/play/scripted-dice";
import { commentary, lessonFacts } from "./play/lesson-facts";
import type { AslPanel } from "./play/panel";
import type { AslAction, AslState } from "./play/state";
import { BEHIND_THE_WOOD, WORKED_EXAMPLE } from "./ready-made";

const SERGEANT = 1;
const FARM_SQUAD = 3;

const AHEAD = { x: 0, y: 1 };
const WHOLE_SHOT = closeLook({ x: 31, y: 19, z: 0 }, AHEAD, 64);
const AT_THE_MORTAR = closeLook({ x: 23, y: 10, z: 0 }, { x: 0.3, y: 0.95 }, 26);
const AT_THE_FARM = closeLook({ x: 41.5, y: 35, z: 0 }, { x: 0.3, y: 0.95 }, 26);
const AT_THE_TANK = closeLook({ x: 65, y: 21.5, z: 0 }, { x: 0.3, y: 0.95 }, 20);

const lesson: Lesson<AslState, AslAction, AslPanel> = {
  ...SCRIPTED_DICE,
  facts: lessonFacts,
  commentary,
  table: BEHIND_THE_WOOD,
  seed: 1,
  slug: "asl-spotters",
  title: "ASL mortars and spotters",
  summary: "Fire at what the crew cannot see, then play the rulebook’s critical hit.",
  steps: [
    {
      heading: "Out of sight",
      camera: WHOLE_SHOT,
      actions: [{ type: "chooseTarget", unit: FARM_SQUAD }],
      caption:
        "The thread from the mortar to the squad outside the farm runs through a wood. Any other weapon on the board would have no shot. A mortar can borrow someone else’s eyes.",
      notes:
        "Rule C9.3. This is an unofficial aid: Advanced Squad Leader is published by Multi-Man Publishing, under licence from Hasbro.",
    },
    {
      heading: "A spotter",
      camera: AT_THE_MORTAR,
      actions: [{ type: "designateSpotter", unit: SERGEANT }],
      caption:
        "The sergeant is in Good Order and in the next hex, so he may spot. It costs him as much as firing would: he is marked, and cannot move this turn.",
      notes:
        "He is named beforehand, in Prep Fire or Defensive Fire. He may serve several mortars only if they share a hex and a target.",
    },
    {
      heading: "The price",
      camera: WHOLE_SHOT,
      caption:
        "Range still counts from the mortar: {range} hexes, for a {modified} To Hit. Spotting adds {spotted}, and the grain in his view {hindrance}. The rate of fire drops from {printedRof} to {rof}.",
      notes: "Rule C9.31. Ask the room what the dice must show: {needs} or less.",
    },
    {
      heading: "A ranging round",
      camera: WHOLE_SHOT,
      actions: [{ type: "fire" }, rolling(2, 5)],
      caption:
        "It needs {needs} or less, and rolls {original}: a miss. But the hex is now acquired, and the coloured {coloured} is within the rate of fire, so the mortar fires again.",
    },
    {
      heading: "On target",
      camera: AT_THE_FARM,
      actions: [{ type: "nextShot" }, { type: "fire" }, rolling(1, 3), rolling(3, 4), rolling(4, 4)],
      caption:
        "With the first round’s {acquired}, a {original} hits. Firepower is halved, to column {squadColumn}, where {effectRoll} is a {squadResult}. The squad rolls {checkDice}, which makes {checkRoll} against morale {morale}: it {fate}.",
      notes:
        "Rule C9.1: a mortar always aims at the whole hex, and always uses the IFT. Cover counts here, never To Hit. This second round takes the acquisition a step further.",
    },
    {
      heading: "A pinned spotter",
      camera: AT_THE_MORTAR,
      actions: [{ type: "nextShot" }, { type: "recordEvent", unit: SERGEANT, event: "pinned" }],
      caption:
        "Suppose the sergeant is pinned. He still spots, but the crew fires as though it were pinned too: {pinned} To Hit, and a rate of fire of {rof}.",
    },
    {
      heading: "A lost spotter",
      camera: WHOLE_SHOT,
      actions: [{ type: "recordEvent", unit: SERGEANT, event: "broken" }],
      caption:
        "Once he breaks, the mortar is blind again. Nobody may take his place until his side’s next Movement Phase has begun.",
      notes: "Capture and elimination do the same. A squad reduced to a half-squad goes on spotting.",
    },
    {
      heading: "The rulebook’s example",
      setUp: { table: WORKED_EXAMPLE, seed: 1 },
      camera: closeLook({ x: 35, y: 20, z: 0 }, AHEAD, 76),
      caption:
        "This crew sees for itself. A tank and a broken squad are {range} hexes away: basic {basic}, and {modified} for the short barrel. A wreck and some brush hinder by {hindrance}.",
      notes: "The example under C9.5.",
    },
    {
      heading: "A critical hit",
      camera: AT_THE_TANK,
      actions: [{ type: "fire" }, rolling(1, 1)],
      caption:
        "An original {original}, the only roll that can be critical. Its final {final} is below {modified}, so it is. Both units are hit. Which of them takes the critical hit?",
    },
    {
      heading: "Random Selection",
      camera: AT_THE_TANK,
      actions: [rolling(5, 2)],
      caption:
        "Each unit rolls a die, and the highest takes the critical hit: the {chosen}. The other takes an ordinary one.",
      notes: "On a tie, both would take it.",
    },
    {
      heading: "One roll, two columns",
      camera: AT_THE_TANK,
      actions: [rolling(2, 4)],
      caption:
        "One {effectRoll} serves both. The tank is on the doubled column, {tankColumn}, and with coloured under white suffers {tankResult}. The squad is on {squadColumn}, with {squadDrm} for the tank’s cover: {squadResult}.",
      notes: "No To Kill table is used. With the dice the other way round, the tank would be immobilised.",
    },
    {
      heading: "The squad’s check",
      camera: AT_THE_TANK,
      actions: [rolling(3, 3)],
      caption:
        "The squad rolls {checkRoll} against its broken morale of {morale}, and {fate}. The mortar has kept its rate of fire. Try the next shot yourselves.",
      notes: "The printed example stops before this roll, so these dice are ours.",
    },
  ],
};

export default [lesson];
