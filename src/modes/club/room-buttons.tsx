import { type ReactElement, useState } from "react";
import { Alert } from "../../kit/messages";
import { toggleFullScreen, useFullScreen } from "../../platform/full-screen";
import { openProjector } from "./projector-link";

const NO_FULL_SCREEN = "This browser will not go full screen.";
const BLOCKED =
  "The browser blocked the window. Allow pop-ups for this page, or open #/club/projector in another window.";

/** The two ways to show the table to a room. */
export function RoomButtons(): ReactElement {
  const [problem, setProblem] = useState<string | null>(null);
  const isFull = useFullScreen();
  return (
    <>
      <div className="row even">
        <button
          type="button"
          onClick={async () => setProblem((await toggleFullScreen()) ? null : NO_FULL_SCREEN)}
        >
          {isFull ? "Leave full screen" : "Full screen"}
        </button>
        <button type="button" onClick={() => setProblem(openProjector() ? null : BLOCKED)}>
          Second window
        </button>
      </div>
      <Alert>{problem}</Alert>
    </>
  );
}
