import { useEffect, useState } from "react";

/** A failure is thrown while rendering, where it reaches the shell's message. The last answer stands meanwhile. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const [loaded, setLoaded] = useState<Value>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLoaded(value),
      (error) =>
        setLoaded(() => {
          throw error;
        }),
    );
    return () => {
      isWanted = false;
    };
  }, [load]);
  return loaded;
}
