import { useEffect, useRef } from "preact/hooks";
import { keepTokens, keptTable } from "../memory";
import { navigate, tablePath } from "../router";
import { heldSeats } from "../seating";
import { useAttempt } from "../useAttempt";
import type { Session } from "./useSession";

export function PlayAgain({ session }: { session: Session }) {
  const { table } = session;
  const { code, next } = table;
  const { attempt } = useAttempt();
  const seated = heldSeats(table).length > 0;

  // Nobody attends the room's screen, so it follows the players. Coming back to look does not.
  const sawTheEnd = useRef(next === null);
  useEffect(() => {
    if (next && !seated && sawTheEnd.current) navigate(tablePath(next));
  }, [next, seated]);

  async function playAgain() {
    const to = next ?? (await session.act({ type: "play_again" })).next;
    if (!to || location.pathname === tablePath(to)) return;
    keepTokens(to, keptTable(code).tokens);
    navigate(tablePath(to));
  }

  if (!next && !seated && !table.host) return null;
  return (
    <button type="button" class="button primary" onClick={() => attempt(playAgain)}>
      {next ? "Go to the next game" : "Play again"}
    </button>
  );
}
