import { counted } from "../../parts/format";
import { heldSeats, isOpen } from "../seating";
import { seedFor } from "../seeding";
import { useAttempt } from "../useAttempt";
import type { LobbyProps } from "./Lobby";

export function StartBar({ session, game }: LobbyProps) {
  const { table } = session;
  const { attempt } = useAttempt();
  const open = table.seats.filter(isOpen).length;
  const taken = table.seats.length - open;
  const enough = taken >= game.fewest;

  const mayStart = table.host || (table.anyone_starts && heldSeats(table).length > 0);

  if (!mayStart || taken === 0) {
    return (
      <footer class="start-bar wood">
        <p>{table.host ? "Waiting for players to sit down." : "Waiting for the host to start."}</p>
      </footer>
    );
  }
  const start = () =>
    session.act({ type: "start", fill: enough ? null : "casual", seed: seedFor(table) });
  return (
    <footer class="start-bar wood">
      <button type="button" class="button primary large" onClick={() => attempt(start)}>
        {enough ? "Start the game" : `Start with ${counted(open, "bot")}`}
      </button>
    </footer>
  );
}
