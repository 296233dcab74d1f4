export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

export const listed = (parts: readonly string[]): string => new Intl.ListFormat("en-GB").format(parts);
