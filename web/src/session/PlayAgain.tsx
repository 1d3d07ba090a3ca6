import type { Snapshot } from "../api/types";
import { startUnseen } from "../device/seeding";
import { listed } from "../parts/format";
import { nightFromPath, nightPath, reviewPath } from "../parts/paths";
import { Link } from "../parts/router";
import { Settling } from "../parts/Settling";
import { useAttempt } from "../parts/useAttempt";
import { goOn, nightOf } from "./goOn";
import { heldSeats, playsAlone } from "./seating";
import type { Session } from "./useSession";

function news({ rematch }: Snapshot): string {
  if (!rematch) return "";
  if (rematch.started) return "The next game has begun.";
  const { names } = rematch;
  if (names.length === 0) return "The host is setting up another game.";
  return `${listed(names)} ${names.length === 1 ? "is" : "are"} in for another game.`;
}

/** The ways on from a finished game: its review, the same again, or something else in a night. */
export function PlayAgain({ session }: { session: Session }) {
  const { table } = session;
  const { code, next, rematch } = table;
  const { attempt } = useAttempt();
  const night = nightOf(table);
  const seated = table.mode === "table" && heldSeats(table).length > 0;

  async function playAgain() {
    const to = (await session.act({ type: "play_again" })).rematch?.code;
    if (!to) return;
    try {
      if (playsAlone(table)) await startUnseen(to);
    } finally {
      goOn(table, to);
    }
  }

  const button = (label: string, work: () => unknown, primary = !night) => (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      onClick={() => attempt(async () => work())}
    >
      {label}
    </button>
  );

  function wayOn() {
    if (next) return button("Go to the next game", () => goOn(table, next), true);
    if (!rematch) return (seated || table.host) && button("Play again", playAgain);
    if (seated && !rematch.started) return button("Count me in", playAgain);
    return button("See the next game", () => goOn(table, rematch.code));
  }

  const asked = rematch?.asks_you && !next;
  return (
    <>
      <p class="standings-news" role="status">
        {news(table)}
      </p>
      <Settling after={asked}>
        {asked ? (
          <div class="button-row">
            {button(
              "Not this time",
              () => session.act({ type: "play_again", joining: false }),
              false,
            )}
            {button("Count me in", playAgain, true)}
          </div>
        ) : (
          <div class="button-row">
            {!table.abandoned && (
              <Link to={reviewPath(code)} class="button">
                Review
              </Link>
            )}
            {wayOn()}
            {night && (
              <Link to={nightPath(night)} class={next ? "button" : "button primary"}>
                Our night
              </Link>
            )}
            {!night && !rematch && table.host && (
              <Link to={nightFromPath(code)} class="button" label="Start a night with this game">
                Start a night
              </Link>
            )}
          </div>
        )}
      </Settling>
    </>
  );
}
