import { landsAt } from "../markings/arc";
import { easeOut, started } from "../timing";
import { boxAround, type OverlayFrame } from "./painter";

const PUFFS = 9;

function paintGlow(
  pen: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  colour: string,
): void {
  const glow = pen.createRadialGradient(x, y, radius * 0.35, x, y, radius);
  glow.addColorStop(0, colour);
  glow.addColorStop(1, `${colour}00`);
  pen.fillStyle = glow;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** A flash and a fountain of earth where each shell lands. */
export function paintBursts({ pen, lens, stage, seconds, painted }: OverlayFrame): void {
  for (const [arc, progress] of started(stage.arcs, seconds)) {
    const spot = lens.toScreen(arc.to, arc.to.z);
    const age = (progress - landsAt(arc)) / (1 - landsAt(arc));
    if (!arc.burst || !spot || age < 0 || age >= 1) continue;
    const radius = Math.max(10, (arc.burst / 2) * spot.pixelsPerInch) * (0.35 + 0.65 * easeOut(age));
    painted.push(boxAround(spot, radius * 3.2));
    for (let puff = 0; puff < PUFFS; puff += 1) {
      const angle = (Math.PI * (puff + 0.5)) / PUFFS;
      const out = radius * (puff % 2 ? 0.55 : 0.9);
      const [x, y] = [spot.x + Math.cos(angle) * out * 0.8, spot.y - Math.sin(angle) * out * 1.15];
      pen.globalAlpha = 1 - age * age;
      paintGlow(pen, x, y, radius * 0.42, puff % 2 ? "#2e261d" : "#5d5245");
    }
    pen.globalAlpha = (1 - age) ** 1.5;
    paintGlow(pen, spot.x, spot.y - radius * 0.3, radius * 0.8, "#ff8a1e");
    paintGlow(pen, spot.x, spot.y - radius * 0.2, radius * 0.55, "#fff6c8");
  }
}
