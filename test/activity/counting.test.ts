import { expect, test } from "vitest";
import { countingView, forCounting } from "../../src/activity/counting";
import { tableStage } from "../../src/activity/table-stage";
import { READY_MADE } from "../../src/systems/cards/ready-made";
import { CENTIMETRES, INCHES } from "../../src/table/lengths";
import { project } from "../../src/table/viewpoint";

const table = { ...READY_MADE[0], terrain: [] };
const template = (x, y, diameter = 3) => ({ id: `${x}`, at: { x, y }, diameter });

test("the view holds every template of a salvo, and is of one size wherever a template lies", () => {
  const [{ viewpoint, counts }] = countingView(table, [template(20, 20), template(26, 30)], CENTIMETRES);
  expect(counts).toBe("2 templates of 7.6\u00a0cm");
  for (const y of [18.5, 31.5])
    expect(Math.abs(project(viewpoint, { x: 23, y, z: 0 }).y)).toBeLessThan(9 / 16);
  const [near, far] = [10, 40].map((y) => countingView(table, [template(20, y)], INCHES)[0].viewpoint);
  expect([near.fieldOfView, near.eye.z]).toEqual([far.fieldOfView, far.eye.z]);
  expect(countingView(table, [], INCHES)).toEqual([]);
});

test("counting leaves out all that covers a base or measures, and stands up those who fell under the template", () => {
  const bare = tableStage(table);
  const [hit, other] = bare.figures;
  const under = { id: "under", model: hit.ref, kind: "partial" };
  const shown = forCounting(
    {
      ...bare,
      figures: [hit, other].map((figure) => ({ ...figure, fallen: true })),
      marks: [{ ...under, kind: "target" }, under],
      tapes: [{ id: "tape", from: other, to: hit }],
      labels: [{ id: "truth", at: hit, text: "True 24.0″" }],
    },
    "3″ template",
  );
  expect(shown.marks).toEqual([under]);
  expect(shown.figures.map(({ fallen }) => fallen)).toEqual([false, true]);
  expect([shown.tapes, shown.labels]).toEqual([undefined, undefined]);
});
