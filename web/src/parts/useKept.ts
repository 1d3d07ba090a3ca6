import { useState } from "preact/hooks";
import { read, write } from "../device/storage";

/** State of one table's that this device keeps through a reload. */
export function useKept<T>(code: string, name: string, initial: T): [T, (value: T) => void] {
  const key = `gamenight.kept.${code}.${name}`;
  const [value, setValue] = useState<T>(() => {
    try {
      return JSON.parse(read(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  });
  return [
    value,
    (next) => {
      write(key, JSON.stringify(next));
      setValue(next);
    },
  ];
}
