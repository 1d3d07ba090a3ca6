import { useLayoutEffect, useRef } from "preact/hooks";
import type { Link } from "../api/live";
import type { Snapshot } from "../api/types";
import { noteTable } from "../device/memory";
import { waitingAt } from "../device/outbox";
import { nightPath } from "../parts/paths";
import { navigate } from "../parts/router";
import { toast } from "../parts/Toasts";
import { goOn, nightOf } from "../session/goOn";
import { heldSeats, playsAlone } from "../session/seating";

/** A device goes where its people are seated. The room's screen, with none, goes to the rematch. */
function destination(table: Snapshot): string | null {
  const again = table.rematch?.code ?? null;
  // "Play again" starts that one first, so that its lobby never shows.
  if (table.next === again && playsAlone(table)) return null;
  return table.next ?? (heldSeats(table).length === 0 ? again : null);
}

/** Leaves a table on news that comes while it is open. Coming back to look moves nobody. */
export function useFollowing(table: Snapshot | undefined, link: Link): void {
  const last = useRef(table);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = table;
    if (!table || !before) return;
    const night = nightOf(table);
    if (night && table.room.ended && !before.room.ended) return navigate(nightPath(night));
    const to = destination(table);
    // Someone who shares the device may be wanted elsewhere, but the result is shown first.
    const justEnded = before.status !== table.status && table.status === "over" && !table.rematch;
    if (to && to !== destination(before) && !justEnded && waitingAt(table.code).length === 0) {
      goOn(table, to);
    }
  }, [table]);

  useLayoutEffect(() => {
    if (link !== "gone" || !table) return;
    noteTable(table.code, { over: true });
    const night = nightOf(table);
    if (!night) return;
    navigate(nightPath(night));
    toast(whyGone(table), "friendly");
  }, [link]);
}

export const whyGone = ({ status }: Snapshot) =>
  status === "lobby" ? "The host cleared that table away." : "That game has been deleted.";
