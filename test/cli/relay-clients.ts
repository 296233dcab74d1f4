import { once } from "node:events";
import WebSocket from "ws";

/** A client of the relay on loopback. `next` answers with each message in turn, and `closed` with the close code. */
export async function connect(port, role, first, options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/relay/${role}`, {
    origin: `http://127.0.0.1:${port}`,
    ...options,
  });
  const heard = [];
  socket.on("message", (data) => heard.push(JSON.parse(String(data))));
  const closed = new Promise((done) => socket.on("close", done));
  await once(socket, "open");
  const send = (message) => socket.send(typeof message === "string" ? message : JSON.stringify(message));
  if (first) send(first);
  async function next(isWanted = (_) => true) {
    for (let read = 0; read < 500; read += 1) {
      if (heard.length === 0) await once(socket, "message", { signal: AbortSignal.timeout(30_000) });
      const message = heard.shift();
      if (isWanted(message)) return message;
    }
    throw new Error("The message never came");
  }
  return { socket, heard, closed, send, next };
}

export const hello = (room, name) => ({ type: "hello", room, token: `${name}-0123456789abcdef` });
