import { useState } from "preact/hooks";
import type { GameInfo, Snapshot } from "../api/types";
import type { GameClient, ScreenProps } from "../games/screen";
import { awaitedSeats, heldSeats } from "../session/seating";
import { Curtain } from "./Curtain";
import { useShownSeat } from "./useShownSeat";

/** Which of the device's seats is on screen, and whether its cards are covered. */
export function useCurtain(
  table: Snapshot,
  game: GameInfo,
  client: GameClient<unknown>,
): Pick<ScreenProps<unknown>, "seat" | "curtain" | "hide"> {
  const turn = client.turnDuringOffers?.(table.view);
  const [seat, showSeat] = useShownSeat(table, turn);

  // A lifted curtain falls again as soon as the seat on screen or the turn changes.
  const shared = game.hides_cards && heldSeats(table).length > 1 && table.status !== "over";
  const [lifted, setLifted] = useState<{ seat: number; turn: number | undefined } | null>(null);
  const uncovered = lifted?.seat === seat && lifted.turn === turn;
  if (lifted && !uncovered) setLifted(null);
  const onTurn = turn === undefined ? awaitedSeats(table) : [turn];
  const wanted = heldSeats(table).find((held) => onTurn.includes(held)) ?? null;

  function lift(chosen: number) {
    showSeat(chosen);
    setLifted({ seat: chosen, turn });
  }

  function hide() {
    setLifted(null);
    if (wanted !== null) showSeat(wanted);
  }

  return {
    seat,
    curtain: shared && !uncovered ? <Curtain table={table} wanted={wanted} onLift={lift} /> : null,
    hide: shared ? hide : undefined,
  };
}
