import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { checkPicture } from "../../../src/modes/photo/play/picture-file";

const blank = (width, height) => sharp({ create: { width, height, channels: 3, background: "green" } });
const check = (buffer) => checkPicture(new Uint8Array(buffer));

test.each(["jpeg", "png", "webp"])("a %s is taken, and no cut or change to it throws", async (format) => {
  const file = await blank(400, 300).toFormat(format).toBuffer();
  expect(check(file).value.ifUndecoded).toContain("damaged");
  fc.assert(
    fc.property(fc.nat(300), fc.nat(40), fc.nat(255), (end, at, byte) => {
      expect(
        check(
          Buffer.from(file)
            .fill(byte, at, at + 1)
            .subarray(0, end),
        ),
      ).toHaveProperty("ok");
    }),
  );
});

test("text, a thumbnail and a vast picture are refused by their cause", async () => {
  expect(check(Buffer.from("name,range")).problem).toContain("not a JPEG, PNG or WebP");
  expect(check(await blank(160, 120).jpeg().toBuffer()).problem).toContain("160 by 120 pixels");
  const vast = await blank(300, 300).png().toBuffer();
  vast.writeUInt32BE(11_000, 16);
  vast.writeUInt32BE(10_001, 20);
  expect(check(vast).problem).toBe("It is 11,000 by 10,001 pixels, over the limit of 110 million.");
  vast.writeUInt32BE(10_000, 20);
  expect(check(vast).ok).toBe(true);
});

test("a format that a browser may not decode comes with how to save a JPEG", async () => {
  const file = await blank(400, 300).avif({ effort: 0 }).toBuffer();
  expect(check(file).value.ifUndecoded).toContain("Save it as a JPEG");
});
