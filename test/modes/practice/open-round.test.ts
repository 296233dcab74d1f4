import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { simulateRounds } from "../../coach/simulated-player";
import { emptyBrowser, openTab } from "../../platform/fresh-database";

beforeEach(() => {
  emptyBrowser();
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
});
afterEach(() => vi.unstubAllGlobals());

/** Opens Weak spot in a fresh page and stores the round, with any `change`, as the page would. */
async function visit(change = {}) {
  await openTab();
  const { openRound } = await import("../../../src/modes/practice/open-round");
  const { keptRound } = await import("../../../src/modes/practice/practice-store");
  const { saved } = await openRound("weak-spot");
  await keptRound("weak-spot").save({ ...saved, ...change });
  return saved;
}

test("a reload keeps an unfired Weak spot round, and the next round takes the other finding", async () => {
  const tab = await openTab();
  await tab.mergeIntoRecord(simulateRounds({ shots: 200, bias: { overall: -20, hidden: 30 } }));
  const first = await visit();
  expect(await visit()).toEqual(first);
  await visit({ step: "ended" });
  expect([first.weakSpot, (await visit()).weakSpot].sort()).toEqual(["hidden", "overall"]);
});
