import { type Footprint, outerRadius, SLACK_INCHES } from "./footprint";
import { type Point, relativeTo } from "./plane";

export type Circle = Point & { readonly diameter: number };

export type Coverage = "whole" | "partial" | "clear";

/**
 * The distance from (x, y) to its nearest or furthest point on an ellipse. For x, y ≥ 0 the nearest is in
 * the same quadrant and the furthest in the opposite one, and the slope changes sign just once in each.
 */
function toEllipse(a: number, b: number, x: number, y: number, end: "nearest" | "furthest"): number {
  const sign = end === "nearest" ? 1 : -1;
  if (a === b) return Math.abs(Math.sqrt(x * x + y * y) - sign * a);
  let low = 0;
  let high = Math.PI / 2;
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    const sin = Math.sin(middle);
    const cos = Math.cos(middle);
    const slope = sign * (b * b - a * a) * sin * cos + x * a * sin - y * b * cos;
    if (slope < 0) low = middle;
    else high = middle;
  }
  return Math.hypot(a * Math.cos(low) - sign * x, b * Math.sin(low) - sign * y);
}

/** From a point in the base's own frame. A search that turns many points into that frame calls it directly. */
export function toLocalOutline(
  base: Footprint,
  across: number,
  up: number,
  end: "nearest" | "furthest",
): number {
  const x = Math.abs(across);
  const y = Math.abs(up);
  const a = base.width / 2;
  const b = base.depth / 2;
  if (base.shape === "oval")
    return end === "nearest" && (x / a) ** 2 + (y / b) ** 2 <= 1 ? 0 : toEllipse(a, b, x, y, end);
  const dx = end === "nearest" ? Math.max(0, x - a) : x + a;
  const dy = end === "nearest" ? Math.max(0, y - b) : y + b;
  // Live odds ask this tens of thousands of times a move, and Math.hypot is several times as slow.
  return Math.sqrt(dx * dx + dy * dy);
}

function toOutline(base: Footprint, point: Point, end: "nearest" | "furthest"): number {
  const { x, y } = relativeTo(base, point);
  return toLocalOutline(base, x, y, end);
}

/** The distance to the closest part of a base: 0 from a point on it. */
export const nearestInches = (base: Footprint, point: Point): number => toOutline(base, point, "nearest");

export const furthestInches = (base: Footprint, point: Point): number => toOutline(base, point, "furthest");

/** A base is whole with its rim on the template's, and clear when it only touches it. */
export function coverageOf(template: Circle, base: Footprint): Coverage {
  const radius = template.diameter / 2;
  const apart = Math.sqrt((base.x - template.x) ** 2 + (base.y - template.y) ** 2);
  const reach = outerRadius(base);
  if (apart >= radius + reach) return "clear";
  if (apart + reach <= radius || furthestInches(base, template) <= radius + SLACK_INCHES) return "whole";
  return apart < radius - SLACK_INCHES || nearestInches(base, template) < radius - SLACK_INCHES
    ? "partial"
    : "clear";
}
