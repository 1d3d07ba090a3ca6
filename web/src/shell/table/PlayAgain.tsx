import { useEffect, useRef } from "preact/hooks";
import { goOn } from "../../night/AtTable";
import { nightFromPath, nightPath } from "../../night/paths";
import { keptTable } from "../memory";
import { Link } from "../router";
import { heldSeats } from "../seating";
import { startUnseen } from "../seeding";
import { useAttempt } from "../useAttempt";
import type { Session } from "./useSession";

/** The ways on from a finished game: the same again, or something else in a night. */
export function PlayAgain({ session }: { session: Session }) {
  const { table } = session;
  const { code, next } = table;
  const { attempt } = useAttempt();
  const seated = heldSeats(table).length > 0;
  // Someone who sat this game out knows the night only by having come from it.
  const night = table.night ?? keptTable(code).night;

  // A night's phones follow its games, and so does the room's screen, which nobody attends.
  // Coming back to look does not.
  const follows = !seated || Boolean(night);
  const sawTheEnd = useRef(next === null);
  useEffect(() => {
    if (next && follows && sawTheEnd.current) goOn(code, next);
  }, [code, next, follows]);

  async function playAgain() {
    if (next) return goOn(code, next);
    // This device goes on once it has started the game, and so never shows the lobby.
    sawTheEnd.current = false;
    const to = (await session.act({ type: "play_again" })).next;
    if (!to) return;
    try {
      await startUnseen(to, keptTable(code).tokens, null);
    } finally {
      goOn(code, to);
    }
  }

  return (
    <>
      {(next || seated || table.host) && (
        <button
          type="button"
          class={night ? "button" : "button primary"}
          onClick={() => attempt(playAgain)}
        >
          {next ? "Go to the next game" : "Play again"}
        </button>
      )}
      {night && (
        <Link to={nightPath(night)} class="button primary">
          Our night
        </Link>
      )}
      {!night && !next && table.host && (
        <Link to={nightFromPath(code)} class="button" label="Start a night with this game">
          Start a night
        </Link>
      )}
    </>
  );
}
