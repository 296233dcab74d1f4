import { deflateSync, Inflate, strToU8 } from "fflate";
import { hashOf } from "../chance/random";

export const LINK_VERSION = 1;
export const MAX_LINK_BYTES = 2 * 1024 * 1024;

export type LinkRefusal = "truncated" | "damaged" | "newer" | "tooLarge";

export type Unpacked =
  { readonly ok: true; readonly bytes: Uint8Array } | { readonly ok: false; readonly refusal: LinkRefusal };

const CHECK_LENGTH = 8;
/** Deflate swells at most a thousandfold, so a slice this small cannot run far past the limit. */
const SLICE_BYTES = 1024;

const checkOf = (data: string): string => hashOf(data).toString(16).padStart(CHECK_LENGTH, "0");

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const fromBase64Url = (text: string): Uint8Array =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));

/** `version.data.check`, or null past the limit. The check comes last, so that a cut link shows as one. */
export function packLink(text: string): string | null {
  const bytes = strToU8(text);
  if (bytes.length > MAX_LINK_BYTES) return null;
  const data = toBase64Url(deflateSync(bytes, { level: 9 }));
  return `${LINK_VERSION}.${data}.${checkOf(data)}`;
}

function inflated(packed: Uint8Array): Unpacked {
  const bytes = new Uint8Array(MAX_LINK_BYTES);
  let size = 0;
  const inflater = new Inflate((chunk) => {
    if (size + chunk.length <= MAX_LINK_BYTES) bytes.set(chunk, size);
    size += chunk.length;
  });
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    inflater.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    if (size > MAX_LINK_BYTES) return { ok: false, refusal: "tooLarge" };
  }
  return { ok: true, bytes: bytes.slice(0, size) };
}

/** Forgives what mail and chat do to a link: line breaks within it, and punctuation after it. */
export function unpackLink(payload: string): Unpacked {
  const refuse = (refusal: LinkRefusal): Unpacked => ({ ok: false, refusal });
  if (payload.length > MAX_LINK_BYTES * 1.5) return refuse("tooLarge");
  const [version = "", data = "", rest = ""] = payload.replace(/\s|%20|%0[9ad]/gi, "").split(".", 3);
  if (!/^\d*$/.test(version)) return refuse("damaged");
  if (Number(version) > LINK_VERSION) return refuse("newer");
  if (rest.length < CHECK_LENGTH) return refuse("truncated");
  if (Number(version) !== LINK_VERSION || !rest.startsWith(checkOf(data))) return refuse("damaged");
  try {
    return inflated(fromBase64Url(data));
  } catch {
    return refuse("damaged");
  }
}
