export const PAGE_ROWS = 50;

/** A long list is drawn a page at a time. `number` counts from 0, and `first` and `last` from 1. */
export type Page<Item> = {
  readonly items: readonly Item[];
  readonly number: number;
  readonly pages: number;
  readonly first: number;
  readonly last: number;
  readonly total: number;
};

export function pageOf<Item>(all: readonly Item[], wanted: number): Page<Item> {
  const pages = Math.max(1, Math.ceil(all.length / PAGE_ROWS));
  const number = Math.min(Math.max(0, wanted), pages - 1);
  const start = number * PAGE_ROWS;
  const items = all.slice(start, start + PAGE_ROWS);
  return { items, number, pages, first: start + 1, last: start + items.length, total: all.length };
}

/** Every word of the search is somewhere in the name. */
export function nameMatcher(search: string): (name: string) => boolean {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return (name) => words.every((word) => name.toLowerCase().includes(word));
}
