import * as z from "zod/mini";
import facts from "../../systems/cards/rules/facts";

/** Own weapons and a deck, as a table carries them. */
export const armsFacts = z.object(facts.table);
