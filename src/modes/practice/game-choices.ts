import type { Gun } from "../../activity/order";
import { loadGunnery } from "../../systems/list";
import type { SetUp } from "./formats/settings";
import { TAPE_SYSTEMS } from "./supplies";

/** An answer to "What do you play?". */
export type GameChoice = {
  readonly name: string;
  readonly setUp: Pick<SetUp, "system" | "variant" | "theme">;
  readonly weapons: readonly Gun[];
  readonly credit?: string;
};

export const isChosen = ({ setUp }: GameChoice, { system, variant, theme }: SetUp): boolean =>
  setUp.system === system && setUp.variant === variant && setUp.theme === theme;

export async function loadGameChoices(): Promise<GameChoice[]> {
  const choices = TAPE_SYSTEMS.map(async ({ id: system, name }): Promise<GameChoice[]> => {
    const weapons = (await loadGunnery(system)).weapons({});
    return [
      {
        name: `Twentieth century (${name.toLowerCase()})`,
        setUp: { system, variant: "", theme: "twentieth-century" },
        weapons,
      },
      { name: `Fantasy (${name.toLowerCase()})`, setUp: { system, variant: "", theme: "fantasy" }, weapons },
    ];
  });
  return (await Promise.all(choices)).flat();
}
