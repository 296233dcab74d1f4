import fc from "fast-check";
import { Box3, Matrix4, PerspectiveCamera, Vector3 } from "three";
import { expect, test } from "vitest";
import { tableStage } from "../../../src/activity/table-stage";
import { aimCamera, lensOf } from "../../../src/scene/camera/lens";
import { MASK } from "../../../src/scene/figures/livery";
import { Miniatures } from "../../../src/scene/figures/miniatures";
import { traysUnder } from "../../../src/scene/figures/trays";
import { baseFootprint } from "../../../src/table/base";
import { FIGURE_NAMES } from "../../../src/table/figures";
import { contains } from "../../../src/table/footprint";
import { newUnit, regiment, skirmishers } from "../../../src/table/new-unit";
import { miniatureOf, STANDARD_SIZE } from "../../../src/table/table";
import { playersView } from "../../../src/table/viewpoint";
import { builtMeshes } from "../../models/built-files";

const PLAYER = playersView(STANDARD_SIZE);
const CLOSE = { eye: { x: 36, y: 18, z: 4 }, lookAt: { x: 36, y: 24, z: 0 } };

const figure = (name, facts = {}) => ({
  ...miniatureOf({ figure: name, x: 36, y: 24, rotation: 0 }),
  ref: { unit: 0, model: 0 },
  side: "blue",
  z: 0,
  ...facts,
});

const crowd = (count, facts = () => ({})) =>
  Array.from({ length: count }, (_, index) =>
    figure(FIGURE_NAMES[index % 12], {
      x: 12 + ((index * 0.618) % 1) * 48,
      y: 2 + (44 * index) / count,
      ...facts(index),
    }),
  );

/** Miniatures that read the built files from disk. `draw` waits until they want no more of them. */
function fromDisk(load = builtMeshes) {
  const loads = [];
  const asked = [];
  const miniatures = new Miniatures(
    () => {},
    (url) => {
      asked.push(url.match(/([\w-]+)\.glb/)[1]);
      loads.push(load(url));
      return loads.at(-1);
    },
  );
  async function draw(
    viewpoint,
    { seconds = Number.POSITIVE_INFINITY, width = 1280, simplifying = false } = {},
  ) {
    const camera = new PerspectiveCamera();
    aimCamera(camera, lensOf(viewpoint, { width, height: width * 0.5625 }));
    do {
      await Promise.allSettled(loads.splice(0));
      miniatures.update(camera, width * 0.5625, seconds, simplifying);
    } while (loads.length > 0);
    const meshes = miniatures.group.children.filter((mesh) => mesh.visible);
    const solid = meshes.filter((mesh) => !mesh.material.transparent);
    const isBase = (mesh) => mesh.geometry.attributes.mask.getX(0) === MASK.rim;
    return {
      calls: meshes.length,
      triangles: meshes.reduce(
        (sum, mesh) =>
          sum + (mesh.count * Math.min(mesh.geometry.index.count, mesh.geometry.drawRange.count)) / 3,
        0,
      ),
      bases: solid.filter(isBase),
      bodies: solid.filter((mesh) => !isBase(mesh)),
    };
  }
  return { miniatures, draw, asked };
}

const copies = (meshes) => meshes.reduce((sum, mesh) => sum + mesh.count, 0);
const matrixOf = (mesh, index = 0) => new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * index);
const boxOf = (mesh) =>
  new Box3().setFromBufferAttribute(mesh.geometry.attributes.position.clone().applyMatrix4(matrixOf(mesh)));

test("200 figures of every kind take 80,000 triangles or fewer in the player's view, on any screen", async () => {
  const { miniatures, draw, asked } = fromDisk();
  miniatures.setFigures(crowd(200));
  await draw(PLAYER, { width: 900 });
  expect(asked).toEqual(["far"]);
  for (const width of [360, 1280, 1920]) {
    const { triangles, bodies } = await draw(PLAYER, { width });
    expect(copies(bodies)).toBe(200);
    expect(triangles).toBeLessThanOrEqual(80_000);
  }
});

test("a slow device draws small figures with far fewer triangles while it moves, and a close one as it is", async () => {
  const { miniatures, draw } = fromDisk();
  miniatures.setFigures(crowd(200));
  const still = await draw(PLAYER, { width: 900 });
  const moving = await draw(PLAYER, { width: 900, simplifying: true });
  expect(copies(moving.bodies)).toBe(200);
  expect(moving.triangles).toBeLessThan(still.triangles * 0.7);
  expect(moving.calls).toBe(still.calls);
  expect((await draw(PLAYER, { width: 900 })).triangles).toBe(still.triangles);
  miniatures.setFigures([figure("orc")]);
  expect((await draw(CLOSE, { simplifying: true })).triangles).toBe((await draw(CLOSE)).triangles);
});

test("5,000 figures are all drawn, each in its place", async () => {
  const { miniatures, draw } = fromDisk();
  const figures = crowd(5000);
  miniatures.setFigures(figures);
  const { bodies, bases } = await draw(PLAYER);
  const depths = bodies.flatMap((mesh) =>
    Array.from({ length: mesh.count }, (_, index) => -matrixOf(mesh, index).elements[14]),
  );
  expect(depths.sort((a, b) => a - b)).toEqual(figures.map(({ y }) => Math.fround(y)));
  expect(copies(bases)).toBe(5000);
});

test("no view takes more than 30 draw calls, or leaves a base without its figure", async () => {
  const { miniatures, draw } = fromDisk();
  const point = (most) =>
    fc.record({
      x: fc.integer({ min: 0, max: 72 }),
      y: fc.integer({ min: -10, max: 48 }),
      z: fc.integer({ min: 1, max: most }),
    });
  const facts = (index) => ({ fallen: index % 5 === 0 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(60, 200, 2000), point(30), point(2), async (count, eye, lookAt) => {
      miniatures.setFigures(crowd(count, facts));
      const { calls, bodies, bases } = await draw({ eye: { ...eye, x: eye.x + 0.5 }, lookAt });
      expect(calls).toBeLessThanOrEqual(30);
      expect(copies(bodies)).toBe(copies(bases));
    }),
    { numRuns: 40 },
  );
});

test("a figure seen close keeps its finest model, with every kind on the table behind it", async () => {
  const { miniatures, draw } = fromDisk();
  miniatures.setFigures([
    figure("orc"),
    ...crowd(120, (index) => ({ y: 28 + index / 6, fallen: index % 5 === 0 })),
  ]);
  const orc = (await draw(CLOSE)).bodies.find((mesh) => matrixOf(mesh).elements[14] === -24);
  expect(orc.geometry.index.count).toBe((await builtMeshes("orc-near.glb")).get("near").index.count);
});

test.each([
  [{ shape: "round", width: 25.4 }, 0, [1, 1]],
  [{ shape: "oval", width: 50.8, depth: 127 }, 0, [2, 5]],
  [{ shape: "rectangle", width: 25.4, depth: 76.2 }, 90, [3, 1]],
])(
  "a base of %o, turned by %i°, is drawn at its true size from near and far",
  async (base, rotation, [across, deep]) => {
    const { miniatures, draw } = fromDisk();
    miniatures.setFigures([figure("rifleman", { base, rotation, z: 2 })]);
    for (const view of [PLAYER, CLOSE]) {
      const { min, max } = boxOf((await draw(view)).bases[0]);
      const expected = [36 - across / 2, 2, -24 - deep / 2, 36 + across / 2, 2.12, -24 + deep / 2];
      expect([...min, ...max]).toEqual(expected.map((value) => expect.closeTo(value, 4)));
    }
  },
);

test("a figure is scaled to its height, and turns anticlockwise from +y", async () => {
  const { miniatures, draw } = fromDisk();
  miniatures.setFigures([figure("tank", { height: 3, rotation: 90, z: 1 })]);
  const { min, max } = boxOf((await draw(PLAYER)).bodies[0]);
  expect(max.y).toBeCloseTo(4, 1);
  // The gun reaches further than the tail.
  expect(36 - min.x).toBeGreaterThan(max.x - 36 + 0.1);
});

test("a casualty stands until its moment, topples, and lies across its base", async () => {
  const { miniatures, draw } = fromDisk();
  miniatures.setFigures([figure("rifleman", { fallen: true, fallsAt: 2 })]);
  const boxAt = async (seconds) => boxOf((await draw(PLAYER, { seconds })).bodies[0]);
  expect((await boxAt(1.9)).max.y).toBeCloseTo(1.25, 1);
  const falling = await boxAt(2.38);
  const lying = await boxAt(Number.POSITIVE_INFINITY);
  expect(falling.max.y).toBeLessThan(1.1);
  expect(lying.max.y).toBeLessThan(falling.max.y);
  expect(lying.getCenter(new Vector3()).distanceTo(new Vector3(36, 0.4, -24))).toBeLessThan(0.2);
});

test.each(["mortar", "field-gun", "truck", "tank", "cannon", "trebuchet"])(
  "a fallen %s becomes its wreck at its moment",
  async (name) => {
    const { miniatures, draw } = fromDisk();
    miniatures.setFigures([figure(name, { fallen: true, fallsAt: 2 })]);
    const drawnAt = async (seconds) =>
      (await draw(PLAYER, { seconds })).bodies.map(({ geometry }) => geometry.index.array);
    expect(await drawnAt(1)).toEqual([(await builtMeshes("far.glb")).get(name).index.array]);
    expect(await drawnAt(2.1)).toEqual([(await builtMeshes(`${name}-wreck.glb`)).get("far").index.array]);
  },
);

test("when the finer files cannot be had, the far models are drawn and the files are not asked for every frame", async () => {
  let offline = true;
  const { miniatures, draw, asked } = fromDisk((url) =>
    url.includes("far.glb") || !offline ? builtMeshes(url) : Promise.reject(new Error("offline")),
  );
  miniatures.setFigures([figure("rifleman"), figure("tank", { x: 38, fallen: true })]);
  await draw(CLOSE);
  await draw(PLAYER);
  expect(copies((await draw(CLOSE)).bodies)).toBe(2);
  expect(asked).toEqual([...new Set(asked)]);
  expect(miniatures.incomplete).toBe(true);
  offline = false;
  miniatures.retry();
  await draw(CLOSE);
  expect(miniatures.incomplete).toBe(false);
});

test("500 changes of table add no meshes, and a still frame uploads nothing", async () => {
  const { miniatures, draw } = fromDisk();
  miniatures.setFigures(crowd(60));
  await draw(PLAYER, { width: 900 });
  const meshes = miniatures.group.children.length;
  for (let change = 1; change <= 500; change++) {
    miniatures.setFigures(crowd(60 - ((7 * change) % 50)));
    await draw(PLAYER, { width: 900 });
  }
  const uploads = () =>
    miniatures.group.children.map(
      (mesh) => (mesh.instanceMatrix ?? mesh.geometry.attributes.position).version,
    );
  const before = uploads();
  await draw(PLAYER, { width: 900 });
  expect(uploads()).toEqual(before);
  expect(miniatures.group.children.length).toBeLessThanOrEqual(meshes);
});

test("a new table frees the meshes that only the last one used", async () => {
  const [fresh, used] = [fromDisk(), fromDisk()];
  used.miniatures.setFigures(crowd(60));
  await used.draw(PLAYER);
  for (const { miniatures, draw } of [fresh, used]) {
    miniatures.setFigures([figure("orc")]);
    await draw(PLAYER);
  }
  expect(used.miniatures.group.children.length).toBeLessThanOrEqual(fresh.miniatures.group.children.length);
});

const stand = (name, scale, facts) =>
  figure(name, { ...miniatureOf({ figure: name, scale, x: 36, y: 24, rotation: 30 }), ...facts });

test.each([
  ["rifleman", 28, 1],
  ["rifleman", 15, 5],
  ["spearman", 15, 4],
  ["knight", 15, 3],
  ["tank", 15, 1],
  ["spearman", 10, 10],
])("the usual base of a %s at %i mm carries %i, all standing on it", async (name, scale, count) => {
  const { miniatures, draw } = fromDisk();
  const model = stand(name, scale);
  miniatures.setFigures([model]);
  const { bases, bodies } = await draw(PLAYER);
  expect([copies(bases), copies(bodies)]).toEqual([1, count]);
  for (let index = 0; index < count; index += 1) {
    const { x, z } = new Vector3().setFromMatrixPosition(matrixOf(bodies[0], index));
    expect(contains(baseFootprint(model), { x, y: -z })).toBe(true);
  }
});

test("a rare figure's files are fetched only when it is on the table", async () => {
  const { miniatures, draw, asked } = fromDisk();
  miniatures.setFigures([figure("rifleman"), figure("ogre", { x: 38 })]);
  expect(copies((await draw(PLAYER, { width: 900 })).bodies)).toBe(2);
  expect(asked).toEqual(["far", "ogre-far"]);
});

test("close ranks get one tray that holds them all, and open order gets none", () => {
  const traysFor = (name, formation) =>
    traysUnder(
      tableStage({
        name: "",
        size: STANDARD_SIZE,
        terrain: [],
        units: [newUnit(name, "red", { x: 30, y: 20, rotation: 40 }, { formation })],
      }).figures,
    );
  const [tray, ...others] = traysFor("orc", regiment(5, 4));
  expect(others).toEqual([]);
  expect([tray.x, tray.y, tray.width, tray.depth].map((inches) => inches.toFixed(2))).toEqual([
    "30.00",
    "20.00",
    "5.18",
    "4.20",
  ]);
  expect(traysFor("orc", { ...regiment(5, 4), gap: 0.5 })).toEqual([]);
  expect(traysFor("orc", skirmishers(9))).toEqual([]);
  expect(traysFor("rifleman", regiment(5, 4))).toEqual([]);
  expect(traysFor("tank", regiment(3, 1))).toEqual([]);
});
