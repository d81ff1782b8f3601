import { useMemo, useRef, useState } from "react";
import { useKept } from "./use-kept.ts";

/** A tab may store about 5 MB in all. */
const MOST_KEPT_BYTES = 1_500_000;

type KeptFile = {
  name?: string;
  /** After a reload, a large file has only its name. */
  file?: File;
  choose(file: File | undefined): void;
};

export function useKeptFile(key: string): KeptFile {
  const [chosen, setChosen] = useState<File>();
  const [kept, keep] = useKept<{ name: string; base64?: string } | undefined>(key, undefined);
  const latest = useRef<File>(undefined);
  const restored = useMemo(
    () =>
      kept?.base64 === undefined
        ? undefined
        : new File([Uint8Array.from(atob(kept.base64), (byte) => byte.charCodeAt(0))], kept.name),
    [kept],
  );
  const choose = (file: File | undefined): void => {
    latest.current = file;
    setChosen(file);
    keep(file && { name: file.name });
    if (!file || file.size > MOST_KEPT_BYTES) return;
    const reader = new FileReader();
    reader.onload = () => {
      if (latest.current === file)
        keep({ name: file.name, base64: String(reader.result).split("base64,")[1] });
    };
    reader.readAsDataURL(file);
  };
  return { name: kept?.name, file: chosen ?? restored, choose };
}
