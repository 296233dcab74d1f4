import { project } from "../../../src/table/viewpoint";

export const SIZE = { width: 72, depth: 48 };
export const FRAME = { width: 2000, height: 1500 };

/** A pinhole camera, 70° wide, that looks at the table's middle. It shares no code with the photograph's map. */
export function cameraAt(eye) {
  const viewpoint = { eye, lookAt: { x: 36, y: 24, z: 0 }, fieldOfView: 70 };
  const pixelOf = (point) => {
    const { x, y } = project(viewpoint, { z: 0, ...point });
    return { x: ((1 + x) * FRAME.width) / 2, y: (FRAME.height - y * FRAME.width) / 2 };
  };
  const corners = [
    { x: 0, y: 0 },
    { x: SIZE.width, y: 0 },
    { x: SIZE.width, y: SIZE.depth },
    { x: 0, y: SIZE.depth },
  ].map(pixelOf);
  return { pixelOf, photo: { size: SIZE, frame: FRAME, corners, bases: [] } };
}
