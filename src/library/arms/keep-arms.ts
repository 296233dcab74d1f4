import type { Table } from "../../table/table";
import { merge } from "./changes";
import { changeArmoury, loadOwnArms } from "./own-arms";
import { mergedWording } from "./wording";

/** Copies a table's weapons and deck into the armoury, overwriting nothing. Answers with a sentence for the player. */
export async function keepArms({ weapons, deck }: Pick<Table, "weapons" | "deck">): Promise<string> {
  const arrivals = { weapons, decks: deck && [deck] };
  const merged = merge((await loadOwnArms()).armoury, arrivals);
  const { trouble } = await changeArmoury((armoury) => merge(armoury, arrivals).armoury);
  return trouble ?? mergedWording(merged);
}
