import { started } from "../timing";
import { INK, MARK_TONES, TONES } from "../tones";
import { fontOf, type OverlayFrame } from "./painter";

/** In a square ten across, as on a base. */
const STRIPES = "M0 2 2 0H4.5L0 4.5ZM0 8.5 8.5 0H10V1.5L1.5 10H0ZM5.5 10 10 5.5V8L8 10Z";

/** Along the foot of the picture: the caption, and then the two counts, each beside a sample of its tint. */
export default function paintCaption({ pen, lens, stage, seconds, boldness, taken }: OverlayFrame): void {
  const marks = started(stage.marks, seconds).map(([{ kind }]) => kind);
  const parts = [
    { kind: null, text: stage.caption ?? "" },
    ...(["whole", "partial"] as const).map((kind) => ({
      kind,
      text: `${marks.filter((each) => each === kind).length} ${kind}`,
    })),
  ];
  const em = Math.min(17 * boldness, lens.width / 27);
  Object.assign(pen, { font: fontOf(em, 700), textAlign: "left" });
  const widthOf = ({ kind, text }: (typeof parts)[number]): number =>
    pen.measureText(text).width + em * (kind ? 2.2 : 0.8);
  const width = parts.reduce((sum, part) => sum + widthOf(part), em * 0.8);
  const box = { x: (lens.width - width) / 2, y: lens.height - em * 2.6, width, height: em * 2 };
  pen.beginPath();
  pen.roundRect(box.x, box.y, box.width, box.height, 6);
  Object.assign(pen, { fillStyle: INK }).fill();
  pen.translate(box.x + em * 0.8, box.y + em);
  for (const part of parts) {
    if (part.kind) {
      pen.save();
      pen.transform(em / 10, 0, 0, em / 10, 0, -em / 2);
      Object.assign(pen, { fillStyle: TONES[MARK_TONES[part.kind]] }).fillRect(-0.5, -0.5, 11, 11);
      if (part.kind === "partial") Object.assign(pen, { fillStyle: INK }).fill(new Path2D(STRIPES));
      pen.restore();
    }
    Object.assign(pen, { fillStyle: TONES.plain }).fillText(part.text, part.kind ? em * 1.4 : 0, 1);
    pen.translate(widthOf(part), 0);
  }
  taken.push(box);
}
