import { type ReactElement, useState, useSyncExternalStore } from "react";
import { TextField } from "../../../kit/fields";
import { Alert, Status } from "../../../kit/messages";
import { PrimaryButton } from "../../../kit/primary-button";
import { type PhoneView, ROOM_CODE_LENGTH } from "../formats/phone-messages";
import { GuessForm, NameForm } from "./phone-forms";
import { type Seat, useSeat } from "./use-seat";
import "./phone.css";

const LINK_WORDS: Readonly<Record<Seat["link"], string>> = {
  open: "",
  noRoom: "",
  connecting: "Connecting… Stay on the same network as the host's laptop.",
  away: "Waiting for the host's page…",
  slowDown: "Too many wrong codes. Trying again in a moment…",
};

function followAddress(onChange: () => void): () => void {
  window.addEventListener("hashchange", onChange);
  return () => window.removeEventListener("hashchange", onChange);
}

const codeIn = (text: string): string =>
  text
    .toUpperCase()
    .replace(/[^A-Z]/g, "")
    .slice(0, ROOM_CODE_LENGTH + 1);

function CodeForm({ wrong }: { readonly wrong?: string }): ReactElement {
  const [typed, setTyped] = useState(wrong ?? "");
  const enter = (): void => {
    if (codeIn(typed) === wrong) location.reload();
    else location.hash = codeIn(typed);
  };
  return (
    <>
      <Alert>{wrong && `No contest has the room code ${wrong}. Check it against the host's screen.`}</Alert>
      <TextField label="Room code" className="guess-field" value={typed} onChange={setTyped} />
      <PrimaryButton takesFocus={false} onClick={enter}>
        Find the contest
      </PrimaryButton>
    </>
  );
}

function Result({ view }: { readonly view: PhoneView }): ReactElement | null {
  switch (view.step) {
    case "waiting":
      return <p>You are in. The contest starts soon.</p>;
    case "retired":
      return <p>You have retired. The host can bring you back.</p>;
    case "locked":
      return (
        <>
          <p className="phone-figure">{view.guess ? "Locked in" : "No guess"}</p>
          <p>{view.guess && `You said ${view.guess}. `}Watch the table.</p>
        </>
      );
    case "measured":
    case "finished":
      return (
        <>
          {view.step === "measured" ? (
            <>
              <p>True distance {view.distance}</p>
              <p>{view.miss}</p>
              <p className="phone-figure">+{view.score}</p>
            </>
          ) : (
            <p>The contest is over.</p>
          )}
          <p className="phone-figure">{view.place}</p>
          <p>{view.total} points in all</p>
        </>
      );
    default:
      return null;
  }
}

function InRoom({ room }: { readonly room: string }): ReactElement {
  const seat = useSeat(room);
  const { view, link, isSending } = seat;
  if (link === "noRoom") return <CodeForm wrong={room} />;
  return (
    <>
      {view && "name" in view && (
        <div className="row apart">
          <h2>{view.name}</h2>
          {"round" in view && <p>{view.round}</p>}
        </div>
      )}
      <Status>
        {(LINK_WORDS[link] || isSending) && <p className="hint">{LINK_WORDS[link] || "Sending…"}</p>}
        {view && <Result view={view} />}
      </Status>
      {view?.step === "outside" && <NameForm seat={seat} problem={view.problem} />}
      {view?.step === "guessing" && <GuessForm key={view.ask} seat={seat} view={view} />}
    </>
  );
}

/** The room's code is in the address, so a reload comes back to it. */
export function PhonePage(): ReactElement {
  const room = useSyncExternalStore(followAddress, () => codeIn(location.hash));
  return (
    <main className="phone stack">
      <h1>Fall of Shot</h1>
      {room ? <InRoom key={room} room={room} /> : <CodeForm />}
    </main>
  );
}
