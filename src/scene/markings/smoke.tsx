import { CanvasTexture, type Mesh, ShaderMaterial } from "three";
import type { Smoke } from "../../activity/stage";
import { hashOf } from "../../chance/random";
import { along, type Point3, turned } from "../../table/plane";
import { groundHeight, type Piece } from "../../table/terrain";
import type { LiveStage } from "../live-stage";
import { useInScene } from "../picture-frame";
import { toScene } from "../space";
import { easeOut, started } from "../timing";
import { useDisposable } from "../use-disposable";
import { SEE_THROUGH } from "./materials";
import { LAYERS, VertexBatch } from "./vertex-batch";

type Tuft = Point3 & { readonly radius: number; readonly twist: number; readonly light: number };

const TUFTS = 14;
const GOLDEN_DEGREES = 137.5;
const WOOL_PIXELS = 128;

/** Evenly spread numbers from 0 to 1, the same on every visit. */
const jitter = (index: number, salt: number): number =>
  Math.abs(Math.sin(index * 12.99 + salt) * 43758.5) % 1;

/** A soft ball of curled fibres. Only its alpha is read. */
function woolTexture(): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width: WOOL_PIXELS, height: WOOL_PIXELS });
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.setTransform(WOOL_PIXELS / 2, 0, 0, WOOL_PIXELS / 2, WOOL_PIXELS / 2, WOOL_PIXELS / 2);
    const core = pen.createRadialGradient(0, 0, 0.2, 0, 0, 0.8);
    core.addColorStop(0, "#fffb");
    core.addColorStop(1, "#fff0");
    pen.fillStyle = core;
    pen.fillRect(-1, -1, 2, 2);
    Object.assign(pen, { strokeStyle: "#fff3", lineWidth: 0.022 });
    for (let fibre = 0; fibre < 320; fibre += 1) {
      const { x, y } = turned({ x: 0.6 * Math.sqrt(jitter(fibre, 1)), y: 0 }, fibre * GOLDEN_DEGREES);
      const start = jitter(fibre, 2) * 2 * Math.PI;
      pen.beginPath();
      pen.arc(x, y, 0.12 + 0.26 * jitter(fibre, 3), start, start + 2);
      pen.stroke();
    }
  }
  return new CanvasTexture(canvas);
}

function tuftsOf({ id, at, diameter }: Smoke, progress: number, terrain: readonly Piece[]): Tuft[] {
  const salt = hashOf(id) % 1000;
  const size = diameter * easeOut(progress);
  const ground = groundHeight(terrain, at);
  return Array.from({ length: TUFTS }, (_, index) => {
    const out = Math.sqrt(index / TUFTS);
    const radius = size * (0.19 + 0.08 * jitter(index, salt));
    const pile = (1 - out) * (0.7 + 0.3 * jitter(index, salt + 1));
    return {
      ...along(at, turned({ x: 1, y: 0 }, salt + index * GOLDEN_DEGREES), out * size * 0.34),
      z: ground + radius * 0.6 + pile * size * 0.42,
      radius,
      twist: index * 2.4,
      light: 0.88 + 0.14 * pile,
    };
  });
}

class Wool {
  private readonly texture = woolTexture();
  private readonly batch = new VertexBatch("quad", { centre: 3, tuft: 3 });
  readonly mesh: Mesh = this.batch.mesh(
    new ShaderMaterial({
      ...SEE_THROUGH,
      uniforms: { wool: { value: this.texture } },
      vertexShader: /* glsl */ `
        attribute vec3 centre, tuft;
        varying vec3 place;
        void main() {
          vec4 corner = viewMatrix * vec4(centre, 1.0) + vec4(position.xy, 0.7, 0.0) * tuft.x;
          vec2 twisted = mat2(cos(tuft.y), sin(tuft.y), -sin(tuft.y), cos(tuft.y)) * position.xy;
          place = vec3(twisted * 0.5 + 0.5, tuft.z + position.y * 0.16);
          gl_Position = projectionMatrix * corner;
        }`,
      fragmentShader: /* glsl */ `
        uniform sampler2D wool;
        varying vec3 place;
        void main() { gl_FragColor = vec4(vec3(1.0, 0.99, 0.96) * place.z, texture2D(wool, place.xy).a * 0.85); }`,
    }),
    LAYERS.smoke,
  );

  update({ stage, seconds, camera }: LiveStage): void {
    const { eye } = camera.viewpoint;
    const range = ({ x, y, z }: Point3): number => (x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2;
    const tufts = started(stage.smoke, seconds)
      .flatMap(([smoke, progress]) => tuftsOf(smoke, progress, stage.terrain))
      .sort((a, b) => range(b) - range(a));
    this.batch.set(tufts.flatMap((tuft) => [...toScene(tuft), tuft.radius, tuft.twist, tuft.light]));
  }

  dispose(): void {
    this.batch.dispose();
    this.texture.dispose();
  }
}

/** Smoke, as a wargamer makes it: teased cotton wool. */
export default function CottonWool({ live }: { readonly live: LiveStage }): null {
  const wool = useDisposable(() => new Wool());
  useInScene(wool.mesh, () => wool.update(live));
  return null;
}
