import { type ReactElement, useMemo } from "react";
import { encode } from "uqr";

/** Dark on light, with the margin that a camera needs. */
export function QrCode({ link, label }: { readonly link: string; readonly label: string }): ReactElement {
  const { size, data } = useMemo(() => encode(link, { ecc: "M", border: 4 }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      className="qr-code"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} />
    </svg>
  );
}
