import { type Coat, plate, type Sculpt, unlessFar } from "../sculpt";
import { STEEL } from "./paints";
import { loft, mirrored } from "./shapes";

/** A diamond-section blade along +y, widest at `belly`. */
export const blade = (length: number, width: number, belly: number, root: number): Sculpt =>
  plate(STEEL, [
    ...mirrored([
      [root / 2, 0, 0],
      [width / 2, belly, 0],
    ]),
    [0, belly, 0.45],
    [0, belly, -0.45],
    [0, length, 0],
  ]);

/** A cape or a mail collar over the shoulders. */
export const mantle = (coat: Coat): Sculpt =>
  unlessFar(
    loft(coat, [
      [7.2, 4.7, 3.1],
      [9.2, 3.9, 2.4],
      [10.4, 1.9, 1.8],
    ]),
  );
