import { clamp } from "../../table/plane";
import { CUTAWAY_INCHES, eachSide, STONES, TIMBER, weathered } from "./masonry";
import { type Paint, paint, shaded, type Triple } from "./mesh-builder";
import { type BuildPiece, type PieceContext, stretches } from "./piece-context";

/** Stones, planks, tiles or straw, laid in rows. `relief` shades the corners of each: foot first, left first. */
type Cladding = {
  readonly coat: Paint;
  readonly size: readonly [width: number, height: number];
  readonly weathering: number;
  readonly relief: readonly number[];
};

const LAPPED = [1.1, 1, 0.78, 0.74];
const STONEWORK = STONES.map(
  (stone): Cladding => ({ coat: stone, size: [0.48, 0.26], weathering: 0.11, relief: [0.9, 0.78, 1.1, 1] }),
);
const LIMEWASH: Cladding = {
  coat: paint(0xf0e6cf, 45),
  size: [0.6, 0.32],
  weathering: 0.025,
  relief: [0.97, 0.94, 1.02, 1],
};
const PLANKS: Cladding = {
  coat: TIMBER,
  size: [0.24, 2.4],
  weathering: 0.15,
  relief: [0.95, 0.68, 1.2, 0.92],
};
const TILES = [0xa8664a, 0x6c727a, 0x925c48].map(
  (colour): Cladding => ({ coat: paint(colour, 60), size: [0.3, 0.3], weathering: 0.1, relief: LAPPED }),
);
const SHINGLES: Cladding = { coat: paint(0x7d7262, 70), size: [0.3, 0.4], weathering: 0.13, relief: LAPPED };
const THATCH: Cladding = { coat: paint(0xab9560, 130), size: [0.13, 0.55], weathering: 0.09, relief: LAPPED };
const WOODWORK = [0x4c7058, 0x5c7480, 0x7c5038].map((colour) => paint(colour, 30));

/** Covers a face that rises from `foot` to `head`, each of which is a half-width, a y and a z. */
function clad(context: PieceContext, key: string, foot: Triple, head: Triple, style: Cladding): void {
  const [width, height] = style.size;
  const rise = Math.hypot(head[1] - foot[1], head[2] - foot[2]);
  const point = (x: number, up: number): Triple => {
    const mix = (axis: 0 | 1 | 2): number => foot[axis] + ((head[axis] - foot[axis]) * up) / rise;
    return [-clamp(x, -mix(0), mix(0)), mix(1), mix(2)];
  };
  const light = context.models.light(0, head[2] - foot[2], foot[1] - head[1]);
  // Under a slope the rows are kept short, since each is cut to the outline only at its corners.
  const rowHeight = Math.min(height, foot[0] === head[0] ? rise : 0.45) * context.coarse;
  stretches(0, rise, rowHeight, context.chance(key), (low, high, row) => {
    const chance = context.chance(key, height > 1 ? 0 : row);
    stretches(-foot[0], foot[0], width * context.coarse, chance, (start, end) => {
      const coat = weathered(style.coat, chance, style.weathering);
      const corners = [low, high].map((up) => [point(start, up), point(end, up)] as const);
      if (corners[0]?.[0][0] === corners[0]?.[1][0]) return;
      context.models.sheet(corners, (_, top, right) =>
        shaded(coat, light * (style.relief[top * 2 + right] ?? 1)),
      );
    });
  });
}

/** Doors and windows shrink with a low building, and below this share of their size are left off. */
const SMALLEST_JOINERY = 0.3;

type Design = {
  readonly walls: Cladding;
  readonly roof: Cladding;
  readonly door: string;
  readonly chimney?: boolean;
  readonly hipped?: boolean;
};

function raise(context: PieceContext, { walls, roof, door, chimney, hipped }: Design): void {
  const { a, b, height } = context;
  const plan = context.chance("details");
  const ridge = height - Math.min(chimney ? 0.35 : 0.04, height * 0.1);
  const eaves = ridge - Math.min(b * 0.85, ridge * 0.42);
  const overhang = Math.min(0.16, b / 5);
  const hip = hipped ? b * 0.9 : 0;
  const woodwork = plan.pick(WOODWORK);
  const storeys = Math.max(1, Math.floor(eaves / (1.6 * context.coarse)));
  const scale = Math.min(1, eaves / 1.75, b);
  // With models inside, the roof is lifted off and the walls that would hide them are cut down.
  const open = context.occupants.length > 0;

  eachSide(context, overhang, (half, side, near) => {
    const top = open && near ? Math.min(eaves, CUTAWAY_INCHES) : eaves;
    clad(context, `wall${side}`, [half, 0, 0], [half, 0, top], walls);
    if (open)
      context.put("block", [0, -0.11, 0], [half * 2 - 0.02, 0.2, top + side * 0.003], 0, paint(0xd8c8a4, 30));
    else if (side % 2 && !hipped) {
      const shoulder = eaves + ((ridge - eaves) * overhang) / b;
      clad(context, `band${side}`, [half, 0, eaves], [half, 0, shoulder], walls);
      clad(context, `gable${side}`, [half, 0, shoulder], [0, 0, ridge], walls);
    }
    if (top < eaves || scale < SMALLEST_JOINERY) return;
    const chance = context.chance("bays", side);
    const doorBay = side % 2 ? -1 : chance.integer(0, half > 2.4 ? 1 : 0);
    stretches(0.2 - half, half - 0.2, 1.6 * scale * context.coarse, chance, (start, end, bay) => {
      const fit = Math.min(scale, end - start);
      for (let storey = 0; storey < storeys; storey += 1) {
        const part = storey === 0 && bay === doorBay ? door : "window";
        if (part === "window" && walls === PLANKS && chance.uniform() < 0.6) continue;
        context.put(
          part,
          [(start + end) / 2, 0, (storey * eaves) / storeys],
          [fit, scale, scale],
          0,
          woodwork,
        );
      }
    });
  });

  if (open) {
    const [x, y] = [a - overhang, b - overhang];
    clad(context, "floor", [x, y, context.floor], [x, -y, context.floor], { ...PLANKS, size: [0.4, 2.4] });
    return;
  }
  eachSide(context, 0, (half, side, _, out) => {
    if (side % 2 && !hipped) return;
    const head: Triple = side % 2 ? [0, -hip, ridge] : [half - hip, -out, ridge];
    clad(context, `roof${side}`, [half, 0, eaves], head, roof);
    // The roof's thickness and its underside, which show from low down.
    const dark = shaded(roof.coat, 0.42);
    const edge = (x: number, y: number, z: number): Triple[] => [
      [x, y, z],
      [-x, y, z],
    ];
    context.models.sheet(
      [edge(head[0], head[1], ridge - 0.1), edge(half, 0, eaves - 0.1), edge(half, 0, eaves)],
      () => dark,
    );
  });
  stretches(hip - a, a - hip, 0.5 * context.coarse, plan, (start, end) =>
    context.put(
      "block",
      [(start + end) / 2, 0, ridge - 0.1],
      [end - start, 0.18, 0.14],
      0,
      weathered(roof.coat, plan, 0.1),
    ),
  );
  if (!chimney) return;
  const stack = Math.min(1, height / 3, b);
  for (const end of a > 2.8 ? [-1, 1] : [1])
    context.put(
      "chimney",
      [end * (a - overhang - 0.4 * stack), 0, height - stack],
      [stack, stack, stack],
      0,
      walls.coat,
    );
}

export const building: BuildPiece = (context) => {
  const plan = context.chance("plan");
  raise(
    context,
    context.piece.material === "wooden"
      ? { walls: PLANKS, roof: plan.pick([SHINGLES, THATCH]), door: "barn-door" }
      : { walls: plan.pick([...STONEWORK, LIMEWASH]), roof: plan.pick(TILES), door: "door", chimney: true },
  );
};

export const hut: BuildPiece = (context) =>
  raise(context, { walls: PLANKS, roof: THATCH, door: "door", hipped: true });
