import { useRef, useState } from "preact/hooks";
import type { GameInfo, Snapshot } from "../api/types";
import type { GameClient, ScreenProps } from "../games/screen";
import { awaitedSeats, heldSeats } from "../session/seating";
import { Curtain } from "./Curtain";
import { momentFor, wantedSeat } from "./sharing";

/** Which of the device's seats is on screen, and whether its cards are covered. */
export function useCurtain(
  table: Snapshot,
  game: GameInfo,
  client: GameClient<unknown>,
): Pick<ScreenProps<unknown>, "seat" | "curtain" | "hide"> {
  const held = heldSeats(table);
  const calls = { held, awaited: awaitedSeats(table), turn: client.turnDuringOffers?.(table.view) };
  const wanted = wantedSeat(calls);
  const shared = game.hides_cards && held.length > 1 && table.status !== "over";

  const [lifted, setLifted] = useState<{ seat: number; moment: string } | null>(null);
  const uncovered =
    lifted !== null &&
    held.includes(lifted.seat) &&
    lifted.moment === momentFor(lifted.seat, calls);
  if (lifted && !uncovered) setLifted(null);

  // With no cards to hide, the seat on screen keeps its place among several who are awaited.
  const shown = useRef<number | null>(null);
  const last = held.find((seat) => seat === shown.current);
  const stays =
    last !== undefined && (wanted === null || (!shared && calls.awaited.includes(last)));
  shown.current = uncovered ? lifted.seat : stays ? last : (wanted ?? held[0] ?? null);

  const lift = (seat: number) => setLifted({ seat, moment: momentFor(seat, calls) });
  return {
    seat: shown.current,
    curtain: shared && !uncovered ? <Curtain table={table} wanted={wanted} onLift={lift} /> : null,
    hide: shared ? () => setLifted(null) : undefined,
  };
}
