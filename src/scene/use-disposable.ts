import { useEffect, useState } from "react";

/** Makes something once, and frees what it holds on the graphics card when the component goes. */
export function useDisposable<T extends { dispose(): void }>(make: () => T): T {
  const [made] = useState(make);
  useEffect(() => () => made.dispose(), [made]);
  return made;
}
