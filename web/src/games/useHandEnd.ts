import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { offerLastHand } from "../parts/lastHand";
import { useKept } from "../parts/useKept";
import type { ScreenProps } from "./screen";

export interface HandEnd {
  close: () => void;
  /** It was asked for again, so closing it starts nothing. */
  reopened: boolean;
}

/**
 * Holds a finished hand on screen until it is dismissed, and then tells the table to go on.
 * Null while there is nothing to show.
 */
export function useHandEnd(
  { table, seat, act, hide }: ScreenProps<unknown>,
  called: "hand" | "deal",
  finished = 0,
): HandEnd | null {
  const [seen, setSeen] = useKept(table.code, `${called}-seen`, 0);
  const [reopened, setReopened] = useState<number | null>(null);
  const dismissed = finished <= seen;
  const awaited = table.waiting_for.some((each) => table.held.includes(each));
  useEffect(() => {
    if (dismissed && awaited) act({ type: "ready" });
  }, [dismissed, awaited]);

  // Everyone looks at a shared device now, and the next hand is already dealt.
  useLayoutEffect(() => {
    if (!dismissed) hide?.();
  }, [dismissed]);

  useLayoutEffect(() => {
    if (finished === 0) return;
    return offerLastHand({ label: `See the last ${called}`, reopen: () => setReopened(finished) });
  }, [finished]);

  if (reopened === finished) return { close: () => setReopened(null), reopened: true };
  // Nobody attends the room's screen, so it moves on with the players.
  if (dismissed || (seat === null && table.waiting_for.length === 0)) return null;
  return { close: () => setSeen(finished), reopened: false };
}
