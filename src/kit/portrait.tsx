import { createContext, type ReactElement, use, useEffect, useState } from "react";
import type { FigureName } from "../table/figures";
import type { Side } from "../table/table";

/** Gives the address of a figure's close-up. The app supplies it, since the figures are the scene's. */
export const PortraitSource = createContext<((figure: FigureName, side: Side) => Promise<string>) | null>(
  null,
);

export function Portrait({
  figure,
  side,
}: {
  readonly figure: FigureName;
  readonly side: Side;
}): ReactElement {
  const portraitOf = use(PortraitSource);
  const [image, setImage] = useState<string | null>(null);
  useEffect(() => {
    let current = true;
    const show = (address: string | null): void => {
      if (current) setImage(address);
    };
    portraitOf?.(figure, side).then(show, () => show(null));
    return () => {
      current = false;
    };
  }, [portraitOf, figure, side]);
  return image ? (
    <img className={`portrait ${side}`} src={image} alt="" />
  ) : (
    <span className={`portrait ${side}`} />
  );
}
