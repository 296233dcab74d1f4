import type { ComponentType } from "react";
import type { KeyHelp } from "../../ui/shell/help-dialog";
import type { Section } from "../../ui/shell/masthead";

/** `rest` is what follows the route's path and its slash: `indirect-fire/3` in `#/club/indirect-fire/3`. */
export type PageProps = { readonly rest: string };

/** Each folder of `app/` lists its pages in a `routes.ts` that exports `ROUTES`. */
export type Route = {
  /** What follows `#/`. The longest path that matches wins. */
  readonly path: string;
  readonly title: string;
  /** The masthead link that it belongs to. A page with none has no masthead. */
  readonly section?: Section;
  /** Whether it opens on the 3D table, whose code then loads alongside the page's. */
  readonly onTable?: boolean;
  readonly keys?: KeyHelp;
  readonly Page: ComponentType<PageProps>;
};
