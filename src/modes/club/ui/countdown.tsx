import { type ReactElement, useEffect, useState } from "react";

const TICK_MS = 250;

/** `endsAt` is by this machine's clock. */
export function Countdown({ endsAt }: { readonly endsAt: number }): ReactElement {
  const secondsTo = (end: number): number => Math.max(0, Math.ceil((end - Date.now()) / 1000));
  const [left, setLeft] = useState(() => secondsTo(endsAt));
  useEffect(() => {
    const timer = setInterval(() => setLeft(secondsTo(endsAt)), TICK_MS);
    return () => clearInterval(timer);
  });
  return (
    <p className="countdown" role="timer">
      {left}
      <span className="unseen"> seconds left</span>
    </p>
  );
}
