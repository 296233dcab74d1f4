import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { simulateRounds } from "../../coach/simulated-player";
import { emptyBrowser, openTab } from "../../platform/fresh-database";

beforeEach(emptyBrowser);
afterEach(() => vi.unstubAllGlobals());

/** Opens Weak spot in a fresh page and stores the round, with any `change`, as the page would. */
async function visit(change = {}, subject = undefined) {
  const { documentOf } = await openTab();
  const { openRound } = await import("../../../src/modes/practice/open-round");
  const { ROUND_IN_PROGRESS } = await import("../../../src/modes/practice/documents");
  const { saved } = (await openRound({ drill: "weak-spot", subject })).value;
  await documentOf(ROUND_IN_PROGRESS, "weak-spot").change(() => ({ ...saved, ...change }));
  return saved;
}

test("a reload keeps an unfired Weak spot round, and the next round takes the other finding", async () => {
  const tab = await openTab();
  await tab.mergeIntoRecord({
    rounds: simulateRounds({ shots: 200, bias: { overall: -20, hidden: 30 } }),
    damaged: [],
  });
  const first = await visit();
  expect(await visit()).toEqual(first);
  await visit({ step: "ended" });
  expect([first.weakSpot, (await visit()).weakSpot].sort()).toEqual(["hidden", "overall"]);
});

test("unmeasured shots count after a day, unless their round is being played here", async () => {
  const { id } = await visit();
  const tab = await openTab();
  const { endAbandonedRounds } = await import("../../../src/modes/practice/open-round");
  const shots = [{ number: 1, at: 1, guess: 20, distance: 25, rated: true, aided: false, withheld: true }];
  const rounds = [
    [id, 1],
    ["old", 2],
    ["new", Date.now()],
  ].map(([id, at]) => ({ id, drill: "weak-spot", at, shots }));
  await tab.mergeIntoRecord({ rounds, damaged: [] });
  await endAbandonedRounds(rounds);
  expect((await tab.recentRounds()).map((round) => round.shots.length)).toEqual([0, 1, 0]);
});

test("an address cannot claim an overall bias that the coach has not found", async () => {
  expect((await visit({ step: "ended" }, "overall")).weakSpot).toBeUndefined();
  expect((await visit({ step: "ended" }, "depth")).weakSpot).toBe("depth");
  const tab = await openTab();
  await tab.mergeIntoRecord({ rounds: simulateRounds({ shots: 200, bias: { overall: -20 } }), damaged: [] });
  expect((await visit({}, "overall")).weakSpot).toBe("overall");
});

test("Retry my misses opens on the shots that it was given, and a challenge on its seed", async () => {
  await openTab();
  const { openRound } = await import("../../../src/modes/practice/open-round");
  const { prepareRetry } = await import("../../../src/modes/practice/from-record");
  const shot = { guess: 20, distance: 30, angle: 10, hidden: true };
  await prepareRetry([shot, { ...shot, guess: 30 }, { ...shot, sealed: true }]);
  expect((await openRound({ drill: "retry" })).value.saved.likes).toEqual([
    { distance: 30, angle: 10, hidden: true },
  ]);
  expect((await openRound({ drill: "challenge", subject: "x7" })).value.saved.id).toBe("challenge-x7");
  expect((await openRound({ drill: "table", subject: "saved/none" })).problem).toMatch(/not saved/);
});
