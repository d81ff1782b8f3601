import { useEffect, useState } from "react";

/** State that lasts until the tab is closed, through Back and a reload. Storage may be blocked or full, and work goes on without it. */
export function useKept<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(initial);
  useEffect(() => {
    try {
      const stored = sessionStorage.getItem(key);
      if (stored) setValue(JSON.parse(stored));
    } catch {}
  }, [key]);
  const keep = (next: T): void => {
    setValue(next);
    try {
      // What does not fit must not leave an older value behind.
      sessionStorage.removeItem(key);
      if (next !== undefined) sessionStorage.setItem(key, JSON.stringify(next));
    } catch {}
  };
  return [value, keep];
}
