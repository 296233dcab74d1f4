import { rememberLast } from "../activity/remember";
import type { Mark, Stage, StageFigure } from "../activity/stage";
import { modelKey } from "../table/table";

export type MarkedFigure = Mark & { readonly figure: StageFigure };

/** With more marks than this, bases are not outlined and the badges alone tell them apart. */
export const MOST_OUTLINED = 400;

const figuresByKey = rememberLast(
  (figures: Stage["figures"]) => new Map(figures.map((figure) => [modelKey(figure.ref), figure])),
);

/** Each mark with the figure that it is on. */
export const markedFigures = rememberLast(
  (marks: Stage["marks"], figures: Stage["figures"]): MarkedFigure[] =>
    (marks ?? []).flatMap((mark) => {
      const figure = figuresByKey(figures).get(modelKey(mark.model));
      return figure ? [{ ...mark, figure }] : [];
    }),
);

export const hasPointer = ({ kind }: Mark): boolean => kind === "firer" || kind === "target";

/** Inches from a figure's ground to its top, as it stands or lies once the cue is over. */
export const standingHeight = ({ fallen, body, height }: StageFigure): number =>
  fallen && body === "infantry" ? Math.min(height, 0.5) : height;
