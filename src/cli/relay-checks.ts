import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import type { RawData } from "ws";
import * as z from "zod/mini";
import { MAX_LENGTH_INCHES } from "../table/length";

/** Only a connection from this machine comes from the very address that it reaches. A proxy's is not its own. */
export const isFromHere = ({ socket, headers }: IncomingMessage): boolean =>
  socket.remoteAddress === socket.localAddress && !headers.forwarded && !headers["x-forwarded-for"];

/** A stranger's domain can be pointed at this machine, so the page must be at an address or a name of its own. */
export function isOwnOrigin({ headers: { origin, host } }: IncomingMessage, listeningOn: string): boolean {
  if (!origin || origin !== `http://${host}` || !URL.canParse(origin)) return false;
  const name = new URL(origin).hostname.replace(/^\[|\]$/g, "");
  const own = ["localhost", listeningOn, hostname(), `${hostname()}.local`];
  return isIP(name) !== 0 || own.some((each) => each.toLowerCase() === name);
}

const secret = z.string().check(z.minLength(16));

export const PHONE_HELLO = z.object({ type: z.literal("hello"), room: z.string(), token: secret });

/** Any other key is dropped, so a phone cannot name a seat. */
export const PHONE_REQUEST = z.discriminatedUnion("type", [
  z.object({ type: z.literal("join"), name: z.string() }),
  z.object({
    type: z.literal("guess"),
    ask: z.number(),
    inches: z.number().check(z.positive(), z.lte(MAX_LENGTH_INCHES)),
  }),
]);

export const HOST_OPENS = z.object({ type: z.literal("open"), key: secret });

export const HOST_SHOWS = z.object({ type: z.literal("show"), seat: z.string(), view: z.looseObject({}) });

export function messageIn<T>(data: RawData, schema: z.ZodMiniType<T>): T | undefined {
  try {
    return schema.safeParse(JSON.parse(String(data))).data;
  } catch {
    return undefined;
  }
}

/** Allows `most` events in any `ms`. */
export function rateLimit(most: number, ms: number): { isSpent(): boolean; spend(): void } {
  let times: number[] = [];
  return {
    isSpent() {
      times = times.filter((time) => performance.now() - time < ms);
      return times.length >= most;
    },
    spend: () => void times.push(performance.now()),
  };
}
