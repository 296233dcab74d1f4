import ReconnectingSocket from "partysocket/ws";
import { useEffect, useRef, useState } from "react";
import {
  CLOSE_CODES,
  type PhoneHello,
  type PhoneRequest,
  type PhoneView,
  RELAY_PATHS,
  type ToPhone,
} from "../formats/phone-messages";

/** What a phone keeps through a reload: its secret, the room that it was last in, and a request with no answer yet. */
type Kept = { readonly token: string; readonly room?: string; readonly pending?: PhoneRequest | undefined };

const KEY = "fall-of-shot/phone";
const RETRY = { minReconnectionDelay: 1000, maxReconnectionDelay: 3000, maxEnqueuedMessages: 0 };
/** A phone that has slept may hold a dead connection, which shows only by its silence. */
const SILENCE_MS = 4000;

function load(): Partial<Kept> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

let kept: Kept = { token: crypto.getRandomValues(new Uint32Array(6)).join("-"), ...load() };

function keep(change: Partial<Kept>): void {
  kept = { ...kept, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // The seat then lasts as long as the page.
  }
}

/** Whether the host has still to act on a request. */
const isUnanswered = (request: PhoneRequest, view: PhoneView): boolean =>
  request.type === "join"
    ? view.step === "outside" && !view.problem
    : view.step === "guessing" && view.ask === request.ask;

export type Seat = {
  readonly view: PhoneView | null;
  /** When the view came, by this phone's clock. */
  readonly shownAt: number;
  readonly link: "connecting" | "open" | "away" | "noRoom" | "slowDown";
  readonly isSending: boolean;
  send(request: PhoneRequest): void;
};

/** A request is sent again at every reconnection, until the host's view shows that it has been dealt with. */
export function useSeat(room: string): Seat {
  const [seat, setSeat] = useState<Omit<Seat, "send">>({
    view: null,
    shownAt: 0,
    link: "connecting",
    isSending: false,
  });
  const socket = useRef<ReconnectingSocket>(null);
  const silence = useRef<ReturnType<typeof setTimeout>>(undefined);
  const hasSent = useRef(false);

  useEffect(() => {
    const relay = new ReconnectingSocket(`ws://${location.host}${RELAY_PATHS.phone}`, [], RETRY);
    const setLink = (link: Seat["link"]): void => setSeat((before) => ({ ...before, link }));
    relay.onopen = () => {
      hasSent.current = false;
      relay.send(JSON.stringify({ type: "hello", room, token: kept.token } satisfies PhoneHello));
    };
    relay.onmessage = ({ data }) => {
      clearTimeout(silence.current);
      const view: ToPhone = JSON.parse(data);
      if (view.step === "away") {
        hasSent.current = false;
        return setLink("away");
      }
      const pending =
        kept.room === room && kept.pending && isUnanswered(kept.pending, view) ? kept.pending : undefined;
      keep({ room, pending });
      if (pending && !hasSent.current) relay.send(JSON.stringify(pending));
      hasSent.current = true;
      if (pending) silence.current = setTimeout(() => relay.reconnect(), SILENCE_MS);
      setSeat({ view, shownAt: Date.now(), link: "open", isSending: pending !== undefined });
    };
    relay.onclose = ({ code }) => {
      const refusal = (["noRoom", "slowDown"] as const).find((why) => CLOSE_CODES[why] === code);
      // A room that this phone has been in will be back when the host's page is.
      if (!refusal || kept.room === room) return setLink(refusal ? "away" : "connecting");
      setLink(refusal);
      if (refusal === "noRoom") relay.close();
    };
    const wake = (): unknown => !document.hidden && relay.shouldReconnect && relay.reconnect();
    document.addEventListener("visibilitychange", wake);
    socket.current = relay;
    return () => {
      document.removeEventListener("visibilitychange", wake);
      clearTimeout(silence.current);
      relay.close();
    };
  }, [room]);

  function send(pending: PhoneRequest): void {
    keep({ pending });
    setSeat((before) => ({ ...before, isSending: true }));
    if (seat.link !== "open") return;
    socket.current?.send(JSON.stringify(pending));
    clearTimeout(silence.current);
    silence.current = setTimeout(() => socket.current?.reconnect(), SILENCE_MS);
  }
  return { ...seat, send };
}
