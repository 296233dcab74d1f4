import type { AnyKind } from "../../platform/document";

/** Only the shell knows every mode, so it says at start-up how to fetch the list of stored documents. */
export const documentKinds = {
  load: (): Promise<readonly AnyKind[]> => Promise.reject(new Error("No documents are listed")),
};
