import type { ReactElement } from "react";
import { FIRE_TYPE_WORDS } from "../systems/cards/play/card-wording";
import type { FireType } from "../systems/cards/rules/weapons";

export const FireBadge = ({ fire }: { readonly fire: FireType }): ReactElement => (
  <span className="badge" title={FIRE_TYPE_WORDS[fire]}>
    {fire}
  </span>
);
