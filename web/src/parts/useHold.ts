import { useEffect, useState } from "preact/hooks";
import type { Settings } from "../api/types";

const MILLISECONDS = { relaxed: 2600, normal: 1900, quick: 1200, instant: 0 };

/**
 * True for a moment after `event` changes, so that everyone can see it before play moves on.
 * A null event holds nothing, and nor does the one that a screen opens on.
 */
export function useHold(event: string | number | null, pace: Settings["pace"]): boolean {
  const [seen, setSeen] = useState(event);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(event), MILLISECONDS[pace]);
    return () => clearTimeout(timer);
  }, [event, pace]);
  return event !== null && event !== seen && pace !== "instant";
}
