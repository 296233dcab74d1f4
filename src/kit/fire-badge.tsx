import type { ReactElement } from "react";
import type { FireType } from "../activity/order";
import { FIRE_TYPE_WORDS } from "../activity/order";

export const FireBadge = ({ fire }: { readonly fire: FireType }): ReactElement => (
  <span className="badge" title={FIRE_TYPE_WORDS[fire]}>
    {fire}
  </span>
);
