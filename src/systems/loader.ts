/** Loads, on demand, the default export of the file of one name in a system's folder. */
export const loaderOf =
  <T>(files: Record<string, () => Promise<T>>) =>
  async (id: string): Promise<T> => {
    const load = Object.entries(files).find(([path]) => path.split("/")[1] === id)?.[1];
    if (!load) throw new RangeError(`The rule system ${id} has no such file`);
    return load();
  };
