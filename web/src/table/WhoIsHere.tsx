import type { Action, SeatInfo } from "../api/types";
import { Avatar } from "../parts/Avatar";
import { useAfter } from "../parts/useAfter";
import { useAttempt } from "../parts/useAttempt";
import { peopleAt } from "../session/seating";
import type { Session } from "../session/useSession";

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
  const { host_name, may, may_take_back } = table.room;
  const mayTakeOver = !table.host && hostAway && may.includes("take_part");
  const holds = table.may_hold_seats && table.status === "playing" && table.mode === "table";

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
              <Avatar seat={seat} name={info.name ?? ""} bot={false} look={info.look} />
              <span class="who-is-here-words clipped">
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
      <p>
        The host{host_name && `, ${host_name},`} is {hostAway ? "away" : "here"}.
      </p>
      {(mayTakeOver || may_take_back) && (
        <button type="button" class="button primary" onClick={() => send({ type: "take_over" })}>
          {may_take_back ? "Be the host again" : "Take over as host"}
        </button>
      )}
    </div>
  );
}
