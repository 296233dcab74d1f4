import { Euler, MathUtils, Vector3 } from "three";
import {
  along,
  ball,
  beam,
  block,
  type Coat,
  fine,
  group,
  hull,
  limb,
  move,
  pair,
  rod,
  type Sculpt,
  turn,
  unlessFar,
  type Vec3,
} from "../sculpt";
import { BLACK, DARK_LEATHER, HAIR, LINEN, SKIN } from "./paints";
import { between, loft, mirrored, type Slice } from "./shapes";

/** Millimetres from the top of the base. Pairs are left, then right, and the right hand is at +x. */
export type Pose = {
  readonly hips: Vec3;
  /** Degrees forward. */
  readonly lean?: number;
  /** Degrees to the left, of the chest and of the head. */
  readonly twist?: number;
  readonly look?: number;
  readonly ankles: readonly [Vec3, Vec3];
  /** Degrees to the left that each foot and knee points. */
  readonly toes?: readonly [number, number];
  readonly hands: readonly [Vec3, Vec3];
  /** Which way each elbow bends. */
  readonly elbows?: readonly [Vec3, Vec3];
};

export type Outfit = {
  /** About the hips. */
  readonly torso: Sculpt;
  /** About the middle of the head. */
  readonly head: Sculpt;
  readonly sleeve: Coat;
  readonly forearm?: Coat;
  readonly cuff?: Coat;
  readonly hand?: Coat;
  readonly trousers: Coat;
  readonly shin: Coat;
  readonly boot: Coat;
  /** Thickens the limbs and widens the shoulders. */
  readonly brawn?: number;
  /** Where the head is, from the hips. */
  readonly neck?: Vec3;
};

const THIGH = 6;
const UPPER_ARM = 4.7;

export const CHEST: readonly Slice[] = [
  [1.6, 2.9, 2.1],
  [5.6, 3.6, 2.6, 0.2],
  [8.2, 3.8, 2.1],
  [9.5, 1.9, 1.5],
];

/** A tunic's skirt, hanging `length` below the hips. */
export const skirt = (coat: Coat, length: number): Sculpt =>
  group(
    fine(beam(DARK_LEATHER, [0, 2.5, 0.6], [0, 2.8 + 0.46 * length, -length], 0.25, 0.4)),
    loft(coat, [
      [-length, 4.1 + 0.3 * length, 2.8 + 0.36 * length, 0.1 * length],
      [0.4, 3.7, 2.6],
      [2.2, 2.9, 2.1],
    ]),
  );

export const belt = (coat: Coat, buckle: Coat): Sculpt =>
  group(
    fine(block(buckle, [0, 2.4, 2.2], [1.2, 0.5, 1.2])),
    unlessFar(
      loft(coat, [
        [1.6, 3.3, 2.5],
        [2.8, 3.3, 2.5],
      ]),
    ),
  );

export const FACE = group(
  ball(SKIN, [0, 0.1, -0.1], [2.1, 2.25, 2.6]),
  unlessFar(rod(SKIN, [0, -0.3, -3.4], [0, 0, -1], 1.25)),
  fine(
    ball(SKIN, [0, 0.75, -1.4], [1.55, 1.5, 1.25], 0.8),
    hull(SKIN, [[0, 2.2, 0.5], [0, 3, -0.75], ...mirrored([[0.55, 2.1, -0.9]]), [0, 1.5, -0.5]]),
    block(0x94503e, [0, 2.1, -1.45], [1.1, 0.4, 0.2]),
    ball(HAIR, [0, -0.55, 0.2], [2.2, 2.05, 2.2], 0.8),
    pair(
      block(BLACK, [0.82, 2.14, 0.05], [0.36, 0.3, 0.4]),
      move([0.86, 2.02, 0.05], turn([0, 0, -20], block(LINEN, [0, 0, 0], [0.85, 0.3, 0.36]))),
      move([0.9, 2.05, 0.48], turn([0, -8, -20], block(HAIR, [0, 0, 0], [1.15, 0.45, 0.24]))),
      ball(SKIN, [2.1, 0.1, -0.3], [0.35, 0.5, 0.7], 0.5),
    ),
  ),
);

/** The knee or elbow between two bones of one length. */
function joint(from: Vec3, to: Vec3, bone: number, bend: Vec3): Vec3 {
  const reach = new Vector3(...to).sub(new Vector3(...from));
  const out = Math.sqrt(Math.max(0, bone ** 2 - reach.lengthSq() / 4));
  return new Vector3(...bend)
    .projectOnPlane(reach)
    .setLength(out)
    .add(new Vector3(...between(from, to, 0.5)))
    .toArray();
}

/** A ruck of cloth, lying askew round a limb. */
const fold = (coat: Coat, from: Vec3, to: Vec3, share: number, radius: number, skew: number): Sculpt =>
  fine(
    along(
      between(from, to, share),
      to,
      turn([skew, skew / 2, 0], ball(coat, [0, 0, 0], [radius, radius, 0.75], 0.8)),
    ),
  );

function leg({ trousers, shin, boot, brawn = 1 }: Outfit, hip: Vec3, ankle: Vec3, toe: number): Sculpt {
  const heading = MathUtils.degToRad(toe);
  const knee = joint(hip, ankle, THIGH, [-Math.sin(heading), Math.cos(heading), 0]);
  const calf = between(knee, ankle, 0.4);
  // A raised heel tips the foot on to its toes.
  const tip = MathUtils.radToDeg(Math.asin(MathUtils.clamp((ankle[2] - 1.8) / 2.4, 0, 0.9)));
  const foot = unlessFar(
    group(
      loft(
        boot,
        [
          [-1.6, 1.35 * brawn, 2.5, 1],
          [-0.6, 1.3 * brawn, 2.35, 1],
          [0.7, 1.15, 1.25],
        ],
        0.9,
      ),
      fine(
        loft(
          BLACK,
          [
            [-1.85, 1.45 * brawn, 2.6, 1],
            [-1.45, 1.45 * brawn, 2.6, 1],
          ],
          0.9,
        ),
      ),
    ),
    hull(boot, [...mirrored([[1.6, -1.4, -1.8]]), [0, 4.2, -1.8], [0, 0, 1.5]]),
  );
  return group(
    limb(trousers, hip, knee, 1.9 * brawn, 1.8 * brawn, 0.85),
    fold(trousers, hip, knee, 0.55, 2.05 * brawn, 20),
    fold(trousers, hip, knee, 0.82, 2 * brawn, -14),
    unlessFar(
      group(
        limb(trousers, knee, calf, 1.7 * brawn, 1.75 * brawn),
        limb(shin, calf, ankle, 1.55 * brawn, 1.25 * brawn),
      ),
      limb(shin, knee, ankle, 1.7 * brawn, 1.3 * brawn),
    ),
    move(ankle, turn([-tip, 0, toe], foot)),
  );
}

function arm(outfit: Outfit, shoulder: Vec3, grip: Vec3, bend: Vec3): Sculpt {
  const { sleeve, forearm = sleeve, cuff = forearm, hand = SKIN, brawn = 1 } = outfit;
  const elbow = joint(shoulder, grip, UPPER_ARM * Math.sqrt(brawn), bend);
  const wrist = between(elbow, grip, 0.68);
  return group(
    limb(sleeve, shoulder, elbow, 1.65 * brawn, 1.4 * brawn),
    fold(sleeve, shoulder, elbow, 0.7, 1.68 * brawn, 18),
    limb(forearm, elbow, wrist, 1.4 * brawn, 1.1 * brawn),
    fine(rod(cuff, between(elbow, grip, 0.52), between(elbow, grip, 0.76), 1.35 * brawn, 1.35 * brawn, 0.8)),
    ball(hand, grip, 1.25 * brawn, 0.7),
  );
}

export function body(outfit: Outfit, pose: Pose): Sculpt {
  const { hips, lean = 0, twist = 0, look = 0, ankles, toes = [15, -15], hands } = pose;
  const {
    elbows = [
      [-1, -0.5, -1],
      [1, -0.5, -1],
    ],
  } = pose;
  const { brawn = 1, neck = [0, 0.3, 12.3] } = outfit;
  const posture = new Euler(MathUtils.degToRad(-lean), 0, MathUtils.degToRad(twist), "ZYX");
  const onTorso = (point: Vec3): Vec3 =>
    new Vector3(...point)
      .applyEuler(posture)
      .add(new Vector3(...hips))
      .toArray();
  return group(
    move(onTorso(neck), turn([0, 0, look], outfit.head)),
    move(hips, turn([-lean, 0, twist], outfit.torso)),
    arm(outfit, onTorso([-3.8 * brawn, 0, 7.5]), hands[0], elbows[0]),
    arm(outfit, onTorso([3.8 * brawn, 0, 7.5]), hands[1], elbows[1]),
    leg(outfit, onTorso([-1.5 * brawn, 0, -0.3]), ankles[0], toes[0]),
    leg(outfit, onTorso([1.5 * brawn, 0, -0.3]), ankles[1], toes[1]),
  );
}

type Stance = Omit<Pose, "hands">;

export const STANDING: Stance = {
  hips: [0, 0, 13.1],
  ankles: [
    [-3.2, 1.4, 1.8],
    [3.2, -1.4, 1.8],
  ],
  toes: [12, -28],
};

export const KNEELING: Stance = {
  hips: [0, -1, 7.4],
  lean: 12,
  ankles: [
    [-2.4, 4.4, 1.8],
    [2.2, -5.4, 3.6],
  ],
  toes: [8, -4],
};

/** Flat on his back, with his head towards -y. */
export const casualty = (outfit: Outfit): Sculpt =>
  move(
    [0, 14, 2.8],
    turn(
      [90, 0, 0],
      body(outfit, {
        hips: [0, 0, 13],
        look: 40,
        ankles: [
          [-4, -1, 1.8],
          [2.6, -1, 3.6],
        ],
        toes: [40, -35],
        hands: [
          [-9, -1.5, 26],
          [8, -1.5, 13],
        ],
        elbows: [
          [-1, 0, -1],
          [1, 0, 1],
        ],
      }),
    ),
  );
