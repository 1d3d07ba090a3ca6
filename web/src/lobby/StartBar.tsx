import { seedFor } from "../device/seeding";
import { counted, listed } from "../parts/format";
import { Settling } from "../parts/Settling";
import { useAttempt } from "../parts/useAttempt";
import { hostOf } from "../session/room";
import { heldSeats, isOpen } from "../session/seating";
import type { LobbyProps } from "./Lobby";

export function StartBar({ session, game }: LobbyProps) {
  const { table } = session;
  const { attempt } = useAttempt();
  const open = table.seats.filter(isOpen).length;
  const taken = table.seats.length - open;
  const enough = taken >= game.fewest;
  const seated = heldSeats(table).length > 0;
  const silent = listed(table.expected);
  const mayStart = taken > 0 && (table.host || (table.anyone_starts && seated && !silent));

  function news(): string {
    if (silent) return `Waiting to hear from ${silent}.`;
    if (mayStart) return seated ? "" : "You have no seat, so you will only watch.";
    if (table.host) return "Waiting for players to sit down.";
    return `Waiting for ${table.anyone_starts ? "the players" : hostOf(table.room)} to start.`;
  }

  function label(): string {
    if (silent) return enough ? "Start without them" : `Start with ${counted(open, "bot")} instead`;
    return enough ? "Start the game" : `Start with ${counted(open, "bot")}`;
  }

  const start = () =>
    session.act({ type: "start", fill: enough ? null : "casual", seed: seedFor(table) });
  return (
    <footer class="start-bar wood">
      <p aria-live="polite">{news()}</p>
      {mayStart && (
        <Settling>
          <button
            type="button"
            class={silent ? "button quiet" : "button primary large"}
            onClick={() => attempt(start)}
          >
            {label()}
          </button>
        </Settling>
      )}
    </footer>
  );
}
