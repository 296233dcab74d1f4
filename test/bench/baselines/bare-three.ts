import {
  DirectionalLight,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  SphereGeometry,
  WebGLRenderer,
} from "three";
import { aimCamera, lensOf } from "../../../src/scene/camera/lens";
import { orbited } from "../../../src/scene/camera/orbit";
import { playersView } from "../../../src/table/viewpoint";
import { crowdedTable } from "../../browser/crowded-table";

// The table's ground, and a man-sized shape for each of its figures, which share the app's triangles between them.
const { width, height, triangles, figures } = Object.fromEntries(
  [...new URLSearchParams(location.search)].map(([name, value]) => [name, Number(value)]),
);
const { size, units } = crowdedTable(figures);

const ground = new Mesh(
  new PlaneGeometry(size.width, size.depth),
  new MeshStandardMaterial({ color: "olive" }),
);
ground.rotateX(-Math.PI / 2).position.set(size.width / 2, 0, -size.depth / 2);

const RINGS = 8;
const shape = new SphereGeometry(0.5, Math.round(triangles / figures / RINGS / 2), RINGS + 1).scale(
  0.8,
  1.25,
  0.8,
);
const army = new InstancedMesh(shape, new MeshStandardMaterial({ color: "tan" }), figures);
for (const [index, { x, y }] of units.flatMap(({ models }) => models).entries()) {
  army.setMatrixAt(index, new Matrix4().makeTranslation(x, 0.625, -y));
}

const scene = new Scene().add(ground, army, new DirectionalLight("white", 3));
const camera = new PerspectiveCamera();
const renderer = new WebGLRenderer({ antialias: false });
renderer.setSize(width, height);
document.body.append(renderer.domElement);

/** Draws the player's view, turned by so many radians. */
function drawTurned(turn: number): void {
  aimCamera(camera, lensOf(orbited(playersView(size), turn, 0, { size, terrain: [] }), { width, height }));
  renderer.render(scene, camera);
}
Object.assign(window, { drawTurned });
