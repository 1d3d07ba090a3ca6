import { useEffect, useState } from "preact/hooks";

/** True once `situation` has stayed the same for so many seconds. Never for null seconds. */
export function useAfter(seconds: number | null, situation: unknown = null): boolean {
  const [passed, setPassed] = useState<{ situation: unknown } | null>(null);
  useEffect(() => {
    setPassed(null);
    if (seconds === null) return;
    const timer = setTimeout(() => setPassed({ situation }), seconds * 1000);
    return () => clearTimeout(timer);
  }, [seconds, situation]);
  return seconds === 0 || (seconds !== null && passed !== null && passed.situation === situation);
}
