import * as z from "zod/mini";
import { formatOf } from "../../formats/format";
import { MARKED_KEYS, storedPair } from "../../formats/photo-marks";
import type { DocumentKind } from "../../platform/document";
import { sameData } from "../../table/changes";
import { TABLE_LIMITS } from "../../table/table";
import { LATEST_TIME } from "../record/stored-round";

/** Never an address, so that no backup can make the page fetch anything. */
const jpeg = z
  .string()
  .check(z.refine((text) => text.startsWith("data:image/jpeg;base64,"), "is not a JPEG picture"));
const inches = z.number().check(z.positive());

const round = z.object({
  id: z.string(),
  ends: z.enum(["bases", "spots"]),
  /** The last is the one being played. */
  shots: z.readonly(
    z.array(z.object({ pair: storedPair, guess: z.optional(inches), isMeasured: z.optional(z.boolean()) })),
  ),
  isOver: z.boolean(),
  /** It ended early for want of a new pair. */
  ranOut: z.optional(z.boolean()),
});

const photo = z.object({
  ...MARKED_KEYS,
  name: z.string().check(z.maxLength(TABLE_LIMITS.nameLength)),
  createdAt: z.number().check(z.gte(0), z.lte(LATEST_TIME)),
  thumbnail: jpeg,
  /** Whether the player has said that the grid fits, since the corners or the size last changed. */
  isFitted: z.boolean(),
  /** A tape that lies in the picture, and its real length. */
  check: z.optional(z.object({ pair: storedPair, inches })),
  dealt: z.readonly(z.array(storedPair)),
  round: z.optional(round),
});

export type Photo = Readonly<z.infer<typeof photo>>;
export type PhotoRound = Readonly<z.infer<typeof round>>;

/** All but the picture, which is large and never changes. */
export const PHOTO: DocumentKind<Photo | undefined> = {
  key: "photo/",
  title: "photograph",
  format: formatOf("photo", 1, photo),
  empty: () => undefined,
  merge(held, arriving) {
    if (!held || !arriving) return held ?? arriving;
    const fresh = arriving.dealt.filter((pair) => !held.dealt.some((known) => sameData(known, pair)));
    return { ...held, dealt: [...held.dealt, ...fresh] };
  },
  inBackup: true,
};

/** Under the id of its `PHOTO`. */
export const PICTURE: DocumentKind<{ readonly jpeg: string } | undefined> = {
  key: "picture/",
  title: "photograph",
  format: formatOf("picture", 1, z.object({ jpeg })),
  empty: () => undefined,
  merge: (held, arriving) => held ?? arriving,
  inBackup: true,
};
