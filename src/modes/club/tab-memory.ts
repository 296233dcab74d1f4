/** Something that this window knows through a reload, where the browser allows that. */
export function tabMemory(key: string): { get(): string | null; set(value: string): void } {
  const tried = <T>(use: () => T): T | null => {
    try {
      return use();
    } catch {
      return null;
    }
  };
  return {
    get: () => tried(() => sessionStorage.getItem(key)) || null,
    set: (value) => void tried(() => sessionStorage.setItem(key, value)),
  };
}
