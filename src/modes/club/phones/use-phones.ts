import ReconnectingSocket from "partysocket/ws";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import * as z from "zod/mini";
import { formatOf } from "../../../formats/format";
import { useLengths } from "../../../kit/lengths";
import { freshId } from "../../../platform/device";
import { type DocumentKind, documentOf, useDocument } from "../../../platform/document";
import { CONTEST } from "../contest-document";
import { type FromHost, RELAY_PATHS, type ToHost } from "../formats/phone-messages";
import { joinProblem, phoneView } from "../play/contest/phone-view";
import type { Contest, ContestAction } from "../play/contest/state";

/** The room's code follows from this key, so it outlasts a reload and a restart of the server. */
export const ROOM_KEY: DocumentKind<{ readonly key: string }> = {
  key: "room-key",
  title: "room code",
  format: formatOf("room-key", 1, z.object({ key: z.string() })),
  empty: () => ({ key: "" }),
  inBackup: false,
};

export type Phones = {
  /** null while the relay is out of reach. */
  readonly code: string | null;
  /** The seats whose phones are connected. */
  readonly present: readonly string[];
};

const NO_PHONES: Phones = { code: null, present: [] };
const RETRY = { minReconnectionDelay: 500, maxReconnectionDelay: 2000, maxEnqueuedMessages: 0 };

function useRoomKey(isWanted: boolean): string {
  const { value, ready } = useDocument(documentOf(ROOM_KEY));
  useEffect(() => {
    const key = freshId() + freshId();
    if (isWanted && ready) documentOf(ROOM_KEY).change((held) => (held.key ? held : { key }));
  }, [isWanted, ready]);
  return isWanted ? value.key : "";
}

/** Opens a room on the relay, plays what its phones ask for, and keeps each one's view up to date. */
export function usePhones(isOpen: boolean, contest: Contest, act: (action: ContestAction) => void): Phones {
  const key = useRoomKey(isOpen);
  const lengths = useLengths();
  const [phones, setPhones] = useState(NO_PHONES);
  const socket = useRef<ReconnectingSocket>(null);
  const sent = useRef(new Map<string, string>());

  const show = useEffectEvent(async (seats: readonly string[], problem: string | null = null) => {
    const now = { ...documentOf(CONTEST).get(), gunneryOf: contest.gunneryOf };
    // A phone is told that its guess is in only once the store has had it.
    await documentOf(CONTEST).settled();
    for (const seat of seats) {
      const view = phoneView(now, seat, lengths, Date.now()) ?? { step: "outside", problem };
      const message = JSON.stringify({ type: "show", seat, view } satisfies FromHost);
      const isNews =
        view.step === "outside"
          ? sent.current.get(seat) !== "" || problem
          : sent.current.get(seat) !== message;
      if (isNews) socket.current?.send(message);
      sent.current.set(seat, view.step === "outside" ? "" : message);
    }
  });

  const hear = useEffectEvent((message: ToHost): void => {
    if (message.type === "opened") {
      sent.current.clear();
      setPhones({ code: message.room, present: message.seats });
      return;
    }
    const { seat } = message;
    sent.current.delete(seat);
    if (message.type === "guess") {
      act({ type: "phoneIn", seat, ask: message.ask, inches: message.inches });
      show([seat]);
    } else if (message.type === "join") {
      const problem = joinProblem({ ...contest, ...documentOf(CONTEST).get() }, message.name, lengths);
      if (!problem) act({ type: "addPlayer", name: message.name, seat });
      show([seat], problem);
    } else {
      const arrived = message.type === "arrived" ? [seat] : [];
      setPhones(({ code, present }) => ({
        code,
        present: [...present.filter((other) => other !== seat), ...arrived],
      }));
    }
  });

  useEffect(() => {
    if (!key) return;
    const relay = new ReconnectingSocket(`ws://${location.host}${RELAY_PATHS.host}`, [], RETRY);
    relay.onopen = () => relay.send(JSON.stringify({ type: "open", key } satisfies FromHost));
    relay.onmessage = ({ data }) => hear(JSON.parse(data));
    relay.onclose = () => setPhones(NO_PHONES);
    socket.current = relay;
    return () => relay.close();
  }, [key]);

  useEffect(() => {
    if (contest && lengths && phones.present.length > 0) show(phones.present);
  }, [contest, lengths, phones]);
  return phones;
}
