import { DoubleSide, GreaterDepth, LessEqualDepth, ShaderMaterial, type Vector3 } from "three";
import { STROKE_KINDS } from "./sketch";

/** Sliding a point toward the eye leaves it in place on screen, and keeps a flat marking out of the ground. */
export const TOWARD_EYE = /* glsl */ `
  vec3 towardEye(vec3 point) { return (viewMatrix * vec4(point, 1.0)).xyz * 0.992; }`;

export const SEE_THROUGH = { transparent: true, depthWrite: false, side: DoubleSide } as const;

const KIND_NAMES = Object.fromEntries(
  Object.entries(STROKE_KINDS).map(([name, kind]) => [name.toUpperCase(), `${kind}.0`]),
);

const STROKE_VERTEX = /* glsl */ `
  attribute vec3 start, end, stroke;
  attribute vec4 paint;
  uniform vec3 view;
  uniform float hidden;
  varying vec4 colour, shape;
  varying float headLength;
  ${TOWARD_EYE}
  vec3 onScreen(vec3 point) {
    vec4 clip = projectionMatrix * vec4(point, 1.0);
    return vec3(clip.xy * view.xy * 0.5, clip.z) / clip.w;
  }
  void main() {
    vec3 a = towardEye(start), b = towardEye(end);
    float near = -1.01 * projectionMatrix[3][2] / (projectionMatrix[2][2] - 1.0);
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    if (b.z > near && (a.z > near || stroke.y == HEAD)) return;
    if (a.z > near) a = mix(a, b, (near - a.z) / (b.z - a.z));
    if (b.z > near) b = mix(a, b, (near - a.z) / (b.z - a.z));
    a = onScreen(a);
    b = onScreen(b);
    float span = max(distance(a.xy, b.xy), 0.001);
    vec2 way = span > 0.001 ? (b.xy - a.xy) / span : vec2(1.0, 0.0);
    float halfWidth = stroke.x * view.z, reach = halfWidth + 2.0;
    headLength = clamp(span * 0.6, 6.0, 13.0 * view.z);
    // How far back from the end the quad starts and stops.
    vec2 ends = vec2(span + 0.2, -0.2);
    if (stroke.y == SHAFT) ends.y = min(span, headLength);
    if (stroke.y == HEAD) ends = vec2(headLength + 2.0, -4.0);
    if (stroke.y == DOT) ends = vec2(reach, -reach);
    float back = position.x < 0.0 ? ends.x : ends.y, aside = position.y * reach;
    vec2 pixel = b.xy - way * back + vec2(-way.y, way.x) * aside;
    gl_Position = vec4(pixel * 2.0 / view.xy, mix(b.z, a.z, clamp(back / span, 0.0, 1.0)), 1.0);
    colour = vec4(paint.rgb, paint.a * mix(1.0, stroke.z, hidden));
    shape = vec4(back, aside, halfWidth, stroke.y);
  }`;

const STROKE_FRAGMENT = /* glsl */ `
  varying vec4 colour, shape;
  varying float headLength;
  void main() {
    float kind = floor(shape.w + 0.5), outside = abs(shape.y) - shape.z;
    if (kind == DASHED) outside = max(outside, abs(mod(shape.x, 14.0) - 7.0) - 4.0);
    if (kind == HEAD) outside = max(0.9 * (abs(shape.y) - shape.x * 0.42), shape.x - headLength);
    if (kind == DOT) outside = length(shape.xy) - shape.z;
    float ink = clamp(0.5 - outside * 1.2, 0.0, 1.0);
    float alpha = mix(0.55 * clamp(1.5 - outside, 0.0, 1.0), 1.0, ink);
    gl_FragColor = vec4(mix(vec3(0.07, 0.06, 0.04), colour.rgb, ink / max(alpha, 0.001)), alpha * colour.a);
  }`;

/**
 * Lines of one width on screen, with a dark edge. `view` is its width, its height and its boldness.
 * The `hidden` material draws the parts that something stands in front of, and the other the rest.
 */
export const strokeMaterial = (view: Vector3, hidden: boolean): ShaderMaterial =>
  new ShaderMaterial({
    ...SEE_THROUGH,
    depthFunc: hidden ? GreaterDepth : LessEqualDepth,
    defines: KIND_NAMES,
    uniforms: { view: { value: view }, hidden: { value: hidden ? 1 : 0 } },
    vertexShader: STROKE_VERTEX,
    fragmentShader: STROKE_FRAGMENT,
  });

/** One that is `inPlace` is hardly slid toward the eye, which from high up would lift it over a small figure. */
export const fillMaterial = (hidden: boolean, showThrough = 0.6, inPlace = false): ShaderMaterial =>
  new ShaderMaterial({
    ...SEE_THROUGH,
    depthFunc: hidden ? GreaterDepth : LessEqualDepth,
    uniforms: { strength: { value: hidden ? showThrough : 1 } },
    vertexShader: /* glsl */ `
      attribute vec4 paint;
      uniform float strength;
      varying vec4 colour;
      ${TOWARD_EYE}
      void main() {
        colour = vec4(paint.rgb, paint.a * strength);
        gl_Position = projectionMatrix * vec4(towardEye(position) * ${inPlace ? "1.007" : "1.0"}, 1.0);
      }`,
    fragmentShader: "varying vec4 colour; void main() { gl_FragColor = colour; }",
  });
