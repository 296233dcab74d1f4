import { lazy, type ReactElement, Suspense, useState } from "react";
import { freshId } from "../platform/device";

const ChallengeDialog = lazy(() => import("./challenge-dialog"));

/** A challenge that has been played, to send back with its score. */
export type PlayedChallenge = { readonly seed: string; readonly score: string };

const SEED_LENGTH = 6;

/** Offers a link that deals everyone the same short round: a new one, unless one has just been `played`. */
export function ChallengeButton({ played }: { readonly played?: PlayedChallenge | undefined }): ReactElement {
  const [fresh] = useState(() => freshId().slice(-SEED_LENGTH));
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {played ? "Send my score" : "Challenge"}
      </button>
      <Suspense>
        {isOpen && (
          <ChallengeDialog
            seed={played?.seed ?? fresh}
            score={played?.score}
            onClose={() => setOpen(false)}
          />
        )}
      </Suspense>
    </>
  );
}
