import { worstCase } from "../../src/modes/table/play/checker/worst-case";
import type { Base } from "../../src/table/base";
import { atMost, type Row } from "./bench";

const BASES: Base[] = [
  { shape: "rectangle", width: 20, depth: 20 },
  { shape: "rectangle", width: 25.4, depth: 25.4 },
  { shape: "rectangle", width: 25, depth: 50 },
  { shape: "round", width: 25 },
  { shape: "oval", width: 35, depth: 60 },
];

export default async (): Promise<Row[]> => {
  const times = BASES.flatMap((base) =>
    [3, 5, 10].flatMap((diameter) =>
      [0, 0.5, 1].map((gap) => {
        const start = performance.now();
        worstCase({ files: 10, ranks: 10, base, gap, diameter });
        return performance.now() - start;
      }),
    ),
  );
  return [
    atMost(
      `Template checker, the slowest of ${times.length} blocks of 10 × 10`,
      Math.max(...times),
      100,
      "ms",
    ),
  ];
};
