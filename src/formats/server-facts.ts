/** The header in which our own server, when it runs the relay, tells a page its `ServerFacts`. */
export const SERVER_HEADER = "x-fall-of-shot";

export type ServerFacts = {
  /** Whether the page is open on the serving machine, which alone may open a room. */
  readonly mayHost: boolean;
  /** Where a phone opens the app. Each ends in a slash. */
  readonly nearby: readonly string[];
};
