import type { Gun } from "../../activity/order";
import { THEMES, type Theme } from "../../coach/dealer/forces";
import { loadGunnery } from "../../systems/gunneries";
import type { SetUp } from "./formats/settings";
import { TAPE_SYSTEMS } from "./supplies";

/** An answer to "What do you play?". */
export type GameChoice = {
  readonly name: string;
  readonly setUp: Pick<SetUp, "system" | "variant" | "theme">;
  readonly weapons: readonly Gun[];
  readonly credit?: string;
};

const THEME_NAMES: Readonly<Record<Theme, string>> = {
  "twentieth-century": "Twentieth century",
  fantasy: "Fantasy",
};

export const isChosen = ({ setUp }: GameChoice, { system, variant, theme }: SetUp): boolean =>
  setUp.system === system && setUp.variant === variant && setUp.theme === theme;

export async function loadGameChoices(): Promise<GameChoice[]> {
  const choices = TAPE_SYSTEMS.map(async ({ id: system, name, publisher }): Promise<GameChoice[]> => {
    const gunnery = await loadGunnery(system);
    return (
      gunnery.variants?.map((variant) => ({
        name: `${name}, ${variant.name}`,
        setUp: { system, variant: variant.name, theme: "fantasy" },
        weapons: gunnery.weapons(variant.facts),
        credit: `${name} is published by ${publisher}. This aid is unofficial.`,
      })) ??
      THEMES.map((theme) => ({
        name: `${THEME_NAMES[theme]}, ${name.toLowerCase()}`,
        setUp: { system, variant: "", theme },
        weapons: gunnery.weapons({}),
      }))
    );
  });
  return (await Promise.all(choices)).flat();
}
