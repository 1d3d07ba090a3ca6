import { useRef, useState } from "preact/hooks";
import type { Snapshot } from "../api/types";
import { awaitedSeats, heldSeats } from "../session/seating";

/**
 * Which of the device's seats is on screen. It changes only when another of them is awaited and
 * this one is not, or when someone asks for the device, which holds until the next move.
 * Given `turn`, an offer to the other seats does not call for the device.
 */
export function useShownSeat(
  table: Snapshot,
  turn: number | undefined,
): [number | null, (seat: number) => void] {
  const shown = useRef<number | null>(null);
  const [asked, setAsked] = useState<{ seat: number; seq: number } | null>(null);
  const held = heldSeats(table);
  const awaited = turn === undefined ? awaitedSeats(table) : held.filter((seat) => seat === turn);
  const candidates = awaited.length > 0 ? awaited : held;
  if (asked?.seq === table.seq && held.includes(asked.seat)) {
    shown.current = asked.seat;
  } else if (shown.current === null || !candidates.includes(shown.current)) {
    shown.current = candidates[0] ?? null;
  }
  return [shown.current, (seat) => setAsked({ seat, seq: table.seq })];
}
