import { useEffect, useLayoutEffect } from "preact/hooks";
import { useKept } from "../parts/useKept";
import type { ScreenProps } from "./screen";

/**
 * Holds a finished hand on screen until it is dismissed, and then tells the table to go on.
 * Gives the way to dismiss it, or null if there is nothing to show.
 */
export function useHandEnd(
  { table, seat, act, hide }: ScreenProps<unknown>,
  keptAs: string,
  finished: number | undefined,
): (() => void) | null {
  const [seen, setSeen] = useKept(table.code, keptAs, 0);
  const dismissed = finished === undefined || finished <= seen;
  const awaited = table.waiting_for.some((each) => table.held.includes(each));
  useEffect(() => {
    if (dismissed && awaited) act({ type: "ready" });
  }, [dismissed, awaited]);

  // Everyone looks at a shared device now, and the next hand is already dealt.
  useLayoutEffect(() => {
    if (!dismissed) hide?.();
  }, [dismissed]);

  // Nobody attends the room's screen, so it moves on with the players.
  if (dismissed || (seat === null && table.waiting_for.length === 0)) return null;
  return () => setSeen(finished);
}
