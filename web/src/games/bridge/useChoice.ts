import { useState } from "preact/hooks";

/** Something chosen but not yet done. It lapses when `moment` changes, and not for other updates. */
export function useChoice<T>(moment: string): [T | null, (value: T | null) => void] {
  const [held, setHeld] = useState<{ moment: string; value: T | null } | null>(null);
  return [held?.moment === moment ? held.value : null, (value) => setHeld({ moment, value })];
}
