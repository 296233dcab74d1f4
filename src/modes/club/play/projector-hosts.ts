/** Which tab a projector belongs to, and whose screen it has now. Each tab is known by an id. */
export type Hosts = { readonly owner: string | null; readonly showing: string | null };

/** Another tab gets the projector only while it is idle, and its owner always gets it back. Null refuses the screen. */
export function afterScreen({ owner, showing }: Hosts, from: string, isEmpty: boolean): Hosts | null {
  if (isEmpty) return from === showing ? { owner, showing: null } : null;
  return showing === null || from === showing || from === owner
    ? { owner: owner ?? from, showing: from }
    : null;
}
