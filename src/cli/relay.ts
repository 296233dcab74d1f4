// Passes messages between a contest's page and its phones. It knows who is connected, and nothing of the contest.
import { createHash } from "node:crypto";
import { type Server, STATUS_CODES } from "node:http";
import { type RawData, type WebSocket, WebSocketServer } from "ws";
import {
  CLOSE_CODES,
  PHONE_LIMITS,
  RELAY_PATHS,
  ROOM_CODE_LENGTH,
  type ToHost,
  type ToPhone,
} from "../modes/club/formats/phone-messages";
import {
  HOST_OPENS,
  HOST_SHOWS,
  isFromHere,
  isOwnOrigin,
  messageIn,
  PHONE_HELLO,
  PHONE_REQUEST,
  rateLimit,
} from "./relay-checks";

type Room = {
  readonly key: string;
  /** The tabs that have it open. The last is its host. */
  hosts: WebSocket[];
  /** Each with its seat. */
  readonly phones: Map<WebSocket, string>;
};

/** With no vowels, a code spells nothing. */
const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const WRONG_CODES = { most: 5, ms: 5000 };
const HOST_LIMITS = { messageBytes: 16 * 1024, connections: 16 };
const HELLO_MS = 5000;
const PULSE_MS = 15_000;
/** A phone that has stopped reading is dropped, and gets a fresh view when it is back. */
const MOST_UNSENT_BYTES = 64 * 1024;

const digest = (secret: string): Buffer => createHash("sha256").update(secret).digest();

const codeOf = (key: string): string =>
  [...digest(key).subarray(0, ROOM_CODE_LENGTH)]
    .map((byte) => CODE_LETTERS[byte % CODE_LETTERS.length])
    .join("");

const toHost = ({ hosts }: Room, message: ToHost): void => hosts.at(-1)?.send(JSON.stringify(message));

function toPhone(phone: WebSocket, view: ToPhone | Record<string, unknown>): void {
  if (phone.bufferedAmount > MOST_UNSENT_BYTES) phone.terminate();
  else phone.send(JSON.stringify(view));
}

type Hear = (data: RawData) => void;

/** `greet` takes the first message, and answers with what hears the rest, unless it has closed the socket. */
function converse(socket: WebSocket, greet: (data: RawData) => Hear | undefined): void {
  let hear: Hear | undefined;
  let isAlive = true;
  const pulse = setInterval(() => {
    if (isAlive) socket.ping();
    else socket.terminate();
    isAlive = false;
  }, PULSE_MS);
  const patience = setTimeout(() => hear ?? socket.terminate(), HELLO_MS);
  socket.on("pong", () => (isAlive = true));
  // ws has already closed the connection with the reason.
  socket.on("error", () => {});
  socket.on("message", (data) => {
    if (socket.readyState !== socket.OPEN) return;
    if (hear) hear(data);
    else hear = greet(data);
  });
  socket.on("close", () => {
    clearInterval(pulse);
    clearTimeout(patience);
  });
}

const end = (socket: WebSocket, why: keyof typeof CLOSE_CODES): undefined =>
  void socket.close(CLOSE_CODES[why], why);

function endIfFlooding(phone: WebSocket): void {
  const limit = rateLimit(PHONE_LIMITS.messagesASecond, 1000);
  for (const event of ["message", "ping", "pong"])
    phone.on(event, () => (limit.isSpent() ? end(phone, "flood") : limit.spend()));
}

/** `listeningOn` is the address or name that the server was given. */
export function relayOn(server: Server, listeningOn: string): void {
  const rooms = new Map<string, Room>();
  const wrongCodes = new Map<string, ReturnType<typeof rateLimit>>();

  function changeHost(code: string, room: Room, hosts: WebSocket[]): void {
    room.hosts = hosts;
    toHost(room, { type: "opened", room: code, seats: [...new Set(room.phones.values())] });
    if (hosts.length === 0) for (const phone of room.phones.keys()) toPhone(phone, { step: "away" });
    closeIfEmpty(code, room);
  }

  const closeIfEmpty = (code: string, { hosts, phones }: Room): unknown =>
    hosts.length + phones.size === 0 && rooms.delete(code);

  function greetHost(host: WebSocket, first: RawData): Hear | undefined {
    const key = messageIn(first, HOST_OPENS)?.key;
    if (!key) return end(host, "unreadable");
    const code = codeOf(key);
    const room = rooms.get(code) ?? { key, hosts: [], phones: new Map() };
    if (room.key !== key) return end(host, "noRoom");
    rooms.set(code, room);
    changeHost(code, room, [...room.hosts, host]);
    host.on("close", () =>
      changeHost(
        code,
        room,
        room.hosts.filter((other) => other !== host),
      ),
    );
    return (data) => {
      const shown = messageIn(data, HOST_SHOWS);
      if (!shown) return end(host, "unreadable");
      if (host !== room.hosts.at(-1)) return;
      for (const [phone, seat] of room.phones) if (seat === shown.seat) toPhone(phone, shown.view);
    };
  }

  function greetPhone(phone: WebSocket, first: RawData, address: string): Hear | undefined {
    const hello = messageIn(first, PHONE_HELLO);
    if (!hello) return end(phone, "unreadable");
    // The right code waits too, or the refusal would tell it from the wrong ones.
    const tries = wrongCodes.get(address) ?? rateLimit(WRONG_CODES.most, WRONG_CODES.ms);
    if (tries.isSpent()) return end(phone, "slowDown");
    const code = hello.room.toUpperCase();
    const room = rooms.get(code);
    if (!room) {
      tries.spend();
      wrongCodes.set(address, tries);
      return end(phone, "noRoom");
    }
    const seat = digest(hello.token).toString("base64url", 0, 12);
    room.phones.set(phone, seat);
    toHost(room, { type: "arrived", seat });
    if (room.hosts.length === 0) toPhone(phone, { step: "away" });
    phone.on("close", () => {
      room.phones.delete(phone);
      if (![...room.phones.values()].includes(seat)) toHost(room, { type: "left", seat });
      closeIfEmpty(code, room);
    });
    return (data) => {
      const request = messageIn(data, PHONE_REQUEST);
      return request ? toHost(room, { ...request, seat }) : end(phone, "unreadable");
    };
  }

  // They are counted apart, so that phones cannot shut the host out.
  const hosts = new WebSocketServer({ noServer: true, maxPayload: HOST_LIMITS.messageBytes });
  const phones = new WebSocketServer({ noServer: true, maxPayload: PHONE_LIMITS.messageBytes });

  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    const refuse = (status: number): unknown =>
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
        socket.destroy(),
      );
    const isHost = request.url === RELAY_PATHS.host;
    if (!isHost && request.url !== RELAY_PATHS.phone) return refuse(404);
    if (!isOwnOrigin(request, listeningOn) || (isHost && !isFromHere(request))) return refuse(403);
    const [sockets, { connections }] = isHost ? [hosts, HOST_LIMITS] : [phones, PHONE_LIMITS];
    if (sockets.clients.size >= connections) return refuse(503);
    const address = request.socket.remoteAddress ?? "";
    return sockets.handleUpgrade(request, socket, head, (opened) => {
      if (!isHost) endIfFlooding(opened);
      converse(opened, (first) => (isHost ? greetHost(opened, first) : greetPhone(opened, first, address)));
    });
  });
}
