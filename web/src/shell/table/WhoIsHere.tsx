import type { Action, SeatInfo } from "../../api/types";
import { heldSeats, peopleAt } from "../seating";
import { useAttempt } from "../useAttempt";
import { useAfter } from "./useAfter";
import type { Session } from "./useSession";

function presence({ online, stand_in }: SeatInfo): string {
  if (online) return "Here";
  return stand_in ? "Away, and a bot is playing" : "Away";
}

export function WhoIsHere({
  session: { table, act },
  onClose,
}: {
  session: Session;
  onClose: () => void;
}) {
  const { attempt } = useAttempt();
  const hostAway = useAfter(table.host_away_in);
  const needsHost = table.status !== "over" || (table.night !== null && table.next === null);
  const holds = table.host && table.status === "playing" && table.mode === "table";

  function send(action: Action) {
    onClose();
    attempt(() => act(action));
  }

  return (
    <div class="stack">
      <ul class="who-is-here bare-list">
        {peopleAt(table).map((seat) => {
          const info = table.seats[seat];
          if (!info) return null;
          const bot = info.stand_in ? null : "casual";
          return (
            <li key={seat}>
              <span class="clipped">
                <strong>{info.name}</strong>
                <br />
                <span class="fine-print">{presence(info)}</span>
              </span>
              {holds && !info.online && (
                <button
                  type="button"
                  class="button"
                  onClick={() => send({ type: "hold_seat", seat, bot })}
                >
                  {bot ? "Let a bot play" : "Wait for them"}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <p>{table.host ? "You are the host." : `The host is ${hostAway ? "away" : "here"}.`}</p>
      {!table.host && hostAway && needsHost && heldSeats(table).length > 0 && (
        <button type="button" class="button primary" onClick={() => send({ type: "take_over" })}>
          Take over as host
        </button>
      )}
    </div>
  );
}
