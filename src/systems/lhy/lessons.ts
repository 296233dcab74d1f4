import type { Lesson } from "../../activity/lesson";
import { closeLook } from "../../table/viewpoint";
import { rolling, SCRIPTED_DICE } from "../hex/play/scripted-dice";
import { commentary, lessonFacts } from "./play/lesson-facts";
import type { LhyPanel } from "./play/panel";
import type { LhyAction, LhyState } from "./play/state";
import { MILL_WOOD } from "./ready-made";

const named = (name: string): number => MILL_WOOD.units.findIndex((unit) => unit.name === name);

const AHEAD = { x: 0, y: 1 };
const WHOLE_CALL = closeLook({ x: 35, y: 21, z: 0 }, AHEAD, 58);
const AT_THE_WOOD = closeLook({ x: 35, y: 29.5, z: 0 }, AHEAD, 28);
const BEHIND_THE_WOOD = closeLook({ x: 35, y: 35, z: 0 }, AHEAD, 46);

const inHand = (name: string): LhyAction[] => [
  { type: "chooseTask", task: "units" },
  { type: "chooseUnit", unit: named(name) },
];

const lesson: Lesson<LhyState, LhyAction, LhyPanel> = {
  ...SCRIPTED_DICE,
  facts: lessonFacts,
  commentary,
  table: MILL_WOOD,
  seed: 1,
  slug: "lhy-mortars",
  title: "Mortars in The Last Hundred Yards",
  summary: "Call for fire from off the map, watch it scatter, and get out from under it.",
  steps: [
    {
      heading: "Someone must ask",
      camera: WHOLE_CALL,
      caption:
        "These mortars are off the map, and range does not matter. A leader, or any combat unit but a vehicle, asks for fire on a hex that it can see, before it does anything else.",
      notes:
        "Rule 11.4.4. A Disrupted unit may not ask, nor one under heavy fire or in close combat. This is an unofficial aid: The Last Hundred Yards is published by GMT Games.",
    },
    {
      heading: "Danger close",
      camera: AT_THE_WOOD,
      caption:
        "The Leutnant wants the wood. His mortars fire {markers} markers, and a {casualty} chance of a casualty there. But they can scatter, and his own men are next door: a {risk} risk.",
      notes: "A hex with friends on foot may not be the target, unless a leader calls Fire on My Position.",
    },
    {
      heading: "The first marker",
      camera: AT_THE_WOOD,
      actions: [{ type: "request" }],
      caption:
        "With clear sight, the first lands on target as Primary. Its base is {base}. Bursting in the trees adds {airburst}, the crowd {density}, and the cover of the wood {tem}: {value} in all.",
      notes: "Rules 11.4.5 and 11.4.6. No marker is ever worth more than +3, and one below −4 is not placed.",
    },
    {
      heading: "A short round",
      camera: AT_THE_WOOD,
      actions: [rolling(4)],
      caption:
        "Every other marker rolls a d10. A high roll is on target, but this {die} scatters onto his own men. It is only Secondary, base {base}, and the foxholes make it {value}.",
      notes:
        "7 to 10 is on target. 1 to 6 name the neighbours, clockwise from the far side. One in the pond is lost.",
    },
    {
      heading: "Suppressed",
      camera: AT_THE_WOOD,
      actions: inHand("Forward section"),
      caption:
        "Nobody is hurt yet: markers lie there until the turn ends. In a Secondary Impact Hex the section is suppressed, with {fireModifier} to its fire and {recoveryModifier} to any recovery die.",
      notes: "Rule 11.4.7.2. Tanks and Fortified Positions are not suppressed.",
    },
    {
      heading: "Under the barrage",
      camera: AT_THE_WOOD,
      actions: inHand("Maxim team"),
      caption:
        "A Primary Impact Hex is worse. The Russians cannot see out, fire or recover, and only a tank without riders may come in. They can stay and take it, or withdraw.",
      notes: "Rule 11.4.7.1. Ask the room which they would do.",
    },
    {
      heading: "Running for it",
      camera: BEHIND_THE_WOOD,
      actions: [{ type: "withdraw" }, rolling(2)],
      caption:
        "The machine gunners run, so they are attacked at once, without cover. A {die} with {value} makes {total}, against Cohesion {cohesion}. The team {fate}, and must fall back up to {withdrawal} hexes.",
      notes: "Rules 11.4.7 and 10.3.1. Without the cover the sum is +4, but the limit holds it at +3.",
    },
    {
      heading: "Those who stayed",
      camera: AT_THE_WOOD,
      actions: [
        { type: "chooseRefuge", hex: [10, -3] },
        { type: "fallBack" },
        { type: "advance" },
        rolling(6),
      ],
      caption:
        "Now each hex is resolved against its best unit. A {die} with {value} makes {total}, over Cohesion {cohesion}. Russians are never Disrupted, so the squad {fate}.",
      notes:
        "Rule 13.3. In other armies a total under 10 only disrupts, and the rest of the stack then rolls.",
    },
    {
      heading: "Friendly fire",
      camera: AT_THE_WOOD,
      actions: [{ type: "advance" }, rolling(9)],
      caption:
        "Shells do not take sides. The stray marker rolls {die}, and even at {value} that is {total}, over Cohesion {cohesion}. The German section {fate}.",
    },
    {
      heading: "The long wait",
      camera: WHOLE_CALL,
      actions: [{ type: "advance" }],
      caption:
        "The turn ends and the markers come off. The mortar is now out of action. It cannot even roll to recover until the end of the next turn.",
      notes: "Rule 11.4.8. So it fires in turn 3 at the earliest.",
    },
    {
      heading: "Russian smoke",
      camera: WHOLE_CALL,
      actions: [
        { type: "chooseTask", task: "fire" },
        { type: "chooseObserver", unit: named("Kapitan") },
        { type: "chooseTarget", unit: named("Leutnant") },
        { type: "chooseMortar", mortar: "section60" },
        { type: "chooseAmmo", ammo: "smoke" },
        { type: "request" },
        rolling(8),
        rolling(1),
        rolling(10),
      ],
      caption:
        "The Kapitan answers with smoke. A Russian mortar gets no free marker, so all {markers} are rolled for. Smoke hurts nobody, but sight through it is hindered, and that costs the Germans their free marker too.",
      notes: "A Russian unit may ask only if it is a leader, or within 2 hexes of one.",
    },
    {
      heading: "Recovery",
      camera: WHOLE_CALL,
      actions: [
        { type: "chooseObserver", unit: named("Leutnant") },
        { type: "chooseMortar", mortar: "section81" },
        { type: "chooseAmmo", ammo: "he" },
        { type: "advance" },
        rolling(3),
      ],
      caption:
        "Each turn’s end takes one smoke marker from every hex, which leaves {smokeLeft}. The German mortar needs {recoversOn} or less, and rolls {die}. It is ready: try the next request yourselves.",
      notes: "A platoon is slower, and needs 3 or less.",
    },
  ],
};

export default [lesson];
