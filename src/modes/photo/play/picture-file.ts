import { imageDimensionsFromData } from "image-dimensions";
import { MEGABYTE, type Reading, read, refused } from "../../../formats/reading";

export const MAX_PICTURE_BYTES = 40 * MEGABYTE;
const MAX_MILLION_PIXELS = 110;
/** Under this, two pixels are so much of the table that no shot would be sure enough. */
const LEAST_SIDE_PIXELS = 200;

const SAVE_A_JPEG =
  "Save it as a JPEG and choose that. On an iPhone: Settings, Camera, Formats, Most Compatible.";

function headerOf(bytes: Uint8Array): ReturnType<typeof imageDimensionsFromData> {
  try {
    return imageDimensionsFromData(bytes);
  } catch {
    // It reads past the end of a header that is cut short.
    return undefined;
  }
}

/** Reads only the header, so that a vast picture is never decoded. Gives what to say if decoding then fails. */
export function checkPicture(bytes: Uint8Array): Reading<{ readonly ifUndecoded: string }> {
  const header = headerOf(bytes);
  if (!header) return refused("It is not a JPEG, PNG or WebP picture, or its start is damaged.");
  const { width, height, type } = header;
  const pixels = `It is ${width.toLocaleString("en")} by ${height.toLocaleString("en")} pixels`;
  if (width * height > MAX_MILLION_PIXELS * 1e6)
    return refused(`${pixels}, over the limit of ${MAX_MILLION_PIXELS} million.`);
  if (Math.min(width, height) < LEAST_SIDE_PIXELS)
    return refused(`${pixels}, and measuring needs at least ${LEAST_SIDE_PIXELS} each way.`);
  return read({
    ifUndecoded: ["jpeg", "png", "webp"].includes(type)
      ? "The picture is damaged or cut short. Copy it from the camera again."
      : `This browser cannot read that ${type.toUpperCase()} picture. ${SAVE_A_JPEG}`,
  });
}
