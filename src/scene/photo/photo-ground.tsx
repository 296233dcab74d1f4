import { useEffect, useLayoutEffect, useMemo, useState } from "react";
import {
  Matrix3,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
  TextureLoader,
  Uniform,
  Vector2,
} from "three";
import type { Stage } from "../../activity/stage";
import { perspectiveOf } from "../../table/perspective";
import type { TableSize } from "../../table/table";
import { useInScene, usePicture } from "../picture-frame";
import { useDisposable } from "../use-disposable";

type Props = { readonly photo: NonNullable<Stage["photo"]>; readonly size: TableSize };

/** Each fragment looks up its own place in the picture, so the picture is straightened as it is drawn. */
const straightening = (uniforms: ShaderMaterial["uniforms"]): ShaderMaterial =>
  new ShaderMaterial({
    uniforms,
    vertexShader: `uniform mat3 map; varying vec3 pixel;
      void main() {
        pixel = map * vec3(position.x, -position.z, 1.);
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.);
      }`,
    fragmentShader: `uniform sampler2D picture; uniform vec2 frame; varying vec3 pixel;
      void main() {
        vec2 at = pixel.xy / pixel.z / frame;
        gl_FragColor = vec4(texture2D(picture, vec2(at.x, 1. - at.y)).rgb, 1.);
        if (at != clamp(at, 0., 1.)) discard;
      }`,
    // It lies in the turf's plane, under all that is drawn on the turf.
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -4,
    depthWrite: false,
    visible: false,
  });

/** A photograph as the table's ground. The painted ground shows where the picture does not reach. */
export default function PhotoGround({ photo, size }: Props): null {
  const { invalidate } = usePicture();
  const [uniforms] = useState(() => ({
    picture: new Uniform<Texture | null>(null),
    map: new Uniform(new Matrix3()),
    frame: new Uniform(new Vector2()),
  }));
  const material = useDisposable(() => straightening(uniforms));
  const [width, depth] = [Math.min(size.width, photo.size.width), Math.min(size.depth, photo.size.depth)];
  const mesh = useMemo(() => {
    const plane = new PlaneGeometry(width, depth).rotateX(-Math.PI / 2).translate(width / 2, 0, -depth / 2);
    return Object.assign(new Mesh(plane, material), { renderOrder: -2.5 });
  }, [width, depth, material]);
  useEffect(() => () => mesh.geometry.dispose(), [mesh]);

  useLayoutEffect(() => {
    const [xs, ys, depths] = perspectiveOf(photo.corners, photo.size).matrix;
    uniforms.map.value.set(...xs, ...ys, ...depths);
    uniforms.frame.value.set(photo.frame.width, photo.frame.height);
    invalidate();
  }, [photo, uniforms, invalidate]);

  useEffect(() => {
    const texture = new TextureLoader().load(photo.jpeg, () => {
      uniforms.picture.value = texture;
      material.visible = true;
      invalidate();
    });
    return () => texture.dispose();
  }, [photo.jpeg, uniforms, material, invalidate]);

  useInScene(mesh);
  return null;
}
