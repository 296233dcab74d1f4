import type { Commentary } from "../lesson";
import type { ShotPanel } from "./panel";

/** The caption while the room has the table. */
export function commentary(panel: ShotPanel): Commentary {
  const heading =
    panel.firer && panel.target ? `${panel.firer.name} at ${panel.target.name}` : "The next shot";
  switch (panel.step) {
    case "aiming": {
      const ask =
        panel.mode === "indirect" ? "Guess the range." : "Fire directly, if it is in sight and reach.";
      return { heading, lines: [panel.refusal ?? (panel.target ? ask : "Name the target.")] };
    }
    case "entering":
    case "placed":
      return { heading, lines: panel.story };
    case "resolved":
      return { heading, lines: [...panel.story, panel.toll] };
    case "measured":
      return {
        heading: `True distance ${panel.distance}`,
        lines: [panel.verdict, panel.toll || panel.story.join(" ")],
      };
  }
}
