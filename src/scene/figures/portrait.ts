import type { FigureName } from "../../table/figures";
import type { Side } from "../../table/table";

const PORTRAITS = import.meta.glob<string>("./*.webp", {
  base: "../../../models/figures/built",
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

/** The URL of a close-up, 192 pixels square on a clear background. `npm run models` paints them. */
export async function portraitOf(figure: FigureName, side: Side): Promise<string> {
  const url = PORTRAITS[`./${figure}-${side}.webp`];
  if (!url) throw new Error(`There is no portrait of the ${side} ${figure}`);
  return url;
}
