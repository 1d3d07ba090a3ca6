import { useEffect, useRef } from "preact/hooks";

const EVERY_MS = 1500;

/** Calls `look` now and again while `on`, one call at a time, and only if the page is in sight. */
export function usePolled(look: () => Promise<unknown>, on = true): void {
  const latest = useRef(look);
  latest.current = look;
  useEffect(() => {
    if (!on) return;
    let looking = false;
    const timer = setInterval(async () => {
      if (looking || document.hidden) return;
      looking = true;
      await latest.current().catch(() => {});
      looking = false;
    }, EVERY_MS);
    return () => clearInterval(timer);
  }, [on]);
}
