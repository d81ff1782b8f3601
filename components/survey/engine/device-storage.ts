/** `localStorage`, which throws when it is blocked or full. A study must go on without it. */
export type DeviceStorage = {
  read(key: string): string | undefined;
  /** Whether it was kept. */
  write(key: string, value: string): boolean;
  remove(key: string): void;
  keys(): string[];
};

export function keysUnder(storage: DeviceStorage, prefix: string): string[] {
  return storage.keys().filter((key) => key.startsWith(prefix));
}

function unlessBlocked<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const deviceStorage: DeviceStorage = {
  read: (key) => unlessBlocked(() => localStorage.getItem(key)) ?? undefined,
  write: (key, value) =>
    unlessBlocked(() => {
      localStorage.setItem(key, value);
      return true;
    }) ?? false,
  remove: (key) => unlessBlocked(() => localStorage.removeItem(key)),
  keys: () => unlessBlocked(() => Object.keys(localStorage)) ?? [],
};
