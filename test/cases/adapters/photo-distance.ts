import { measureOn } from "../../../src/table/photograph";

const pixel = ([x, y]) => ({ x, y });

export default ({ size, corners, from, to }) => {
  const measured = measureOn({ size, corners: corners.map(pixel) }, [pixel(from), pixel(to)]);
  return measured.ok ? { distance: measured.distance, ...measured.to } : { refused: measured.refusal };
};
