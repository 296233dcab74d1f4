import type { ReactElement } from "react";
import { FIRE_TYPE_WORDS } from "../../play/card-wording";
import type { FireType } from "../../rules/cards/weapons";

export const FireBadge = ({ fire }: { readonly fire: FireType }): ReactElement => (
  <span className="badge" title={FIRE_TYPE_WORDS[fire]}>
    {fire}
  </span>
);
