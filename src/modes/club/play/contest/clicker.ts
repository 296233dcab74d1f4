import type { ContestAction, ContestPanel } from "./index";

/** A clicker never lands the templates while anyone has still to guess. It shows the leaderboard between rounds. */
export function forward(panel: ContestPanel): ContestAction | null {
  if (panel.showing === "invitation") return { type: "show", showing: null };
  switch (panel.step) {
    case "setUp":
      // Start the contest knows of a name that is still being typed, and a clicker does not.
      return null;
    case "guessing":
      return panel.rows.some(({ state }) => state === "waiting") ? null : { type: "land" };
    case "landed":
      return { type: "measure" };
    case "measured": {
      const later = panel.past.find((round) => round > panel.round);
      if (later !== undefined) return { type: "show", showing: later };
      if (panel.next === "finish") return { type: "finish" };
      if (!panel.next) return { type: "show", showing: panel.showing === null ? "leaderboard" : null };
      return panel.showing === "leaderboard"
        ? { type: "nextRound" }
        : { type: "show", showing: "leaderboard" };
    }
  }
}

export function back(panel: ContestPanel): ContestAction | null {
  if (panel.step !== "measured") return null;
  const showing = panel.screen.poster ? panel.round : panel.past.findLast((round) => round < panel.round);
  return showing === undefined ? null : { type: "show", showing };
}
