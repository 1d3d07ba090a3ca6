import type { NightInfo } from "../../api/types";
import { useAttempt } from "../../parts/useAttempt";
import { act } from "./api";

/** The host calls it a night, which shows everyone the recap. Nothing is lost by it. */
export function Ending({ night: { code, host, room, ledger } }: { night: NightInfo }) {
  const { attempt } = useAttempt();
  if (!host || ledger.balances.length === 0) return null;
  return (
    <section class="panel paper stack">
      <h2>{room.ended ? "One more game?" : "That’s all for tonight?"}</h2>
      <p class="fine-print">
        {room.ended
          ? "The night goes on if you start a game."
          : "Every phone and the stage show the winners and the honours. You can play on after."}
      </p>
      {!room.ended && (
        <button
          type="button"
          class="button"
          onClick={() => attempt(() => act(code, { type: "end_night" }))}
        >
          End the night
        </button>
      )}
    </section>
  );
}
