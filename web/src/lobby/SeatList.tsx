import { useState } from "preact/hooks";
import type { PersonInfo } from "../api/types";
import { clients } from "../games/registry";
import { Dialog } from "../parts/Dialog";
import { Settling } from "../parts/Settling";
import { useAttempt } from "../parts/useAttempt";
import { useTapGuard } from "../parts/useTapGuard";
import { NameForm } from "../session/NameForm";
import { PickLookAtTable } from "../session/PickLook";
import { hasRoom, heldSeats, isOpen } from "../session/seating";
import { FreePeople } from "./FreePeople";
import type { LobbyProps } from "./Lobby";
import { SeatRow, whoIs } from "./SeatRow";
import { WeakerBots } from "./WeakerBots";

export function SeatList({ session, game, people }: LobbyProps & { people: PersonInfo[] }) {
  const { table } = session;
  const [sharing, setSharing] = useState(false);
  const [picking, setPicking] = useState(false);
  const { attempt } = useAttempt();
  const partnerships = clients[game.name]?.partnerships;
  const open = table.seats.findIndex(isOpen);
  const room = hasRoom(table, game);
  const seated = heldSeats(table).length > 0;
  useTapGuard(table.seats.map(whoIs).join());

  const addBot = () =>
    session.act(
      open < 0
        ? { type: "add_seat", bot: "casual" }
        : { type: "set_seat", seat: open, who: "", bot: "casual" },
    );

  return (
    <section class="panel paper stack">
      <h2>At the table</h2>
      {partnerships && <p class="fine-print">{partnerships.inWords}</p>}
      <Settling after={table.seats.filter(({ name }) => name).length}>
        <ol class="bare-list" aria-label="Seats">
          {table.seats.map((seat, index) => (
            <SeatRow key={whoIs(seat) || index} session={session} game={game} index={index} />
          ))}
        </ol>
      </Settling>
      {room && <FreePeople session={session} people={people} />}
      {(seated || (room && table.host)) && (
        <div class="lobby-buttons button-row">
          {seated && (
            <button type="button" class="button" onClick={() => setPicking(true)}>
              Pick an avatar
            </button>
          )}
          {room && table.host && (
            <button type="button" class="button" onClick={() => attempt(addBot)}>
              Add a bot
            </button>
          )}
          {room && seated && (
            <button type="button" class="button" onClick={() => setSharing(true)}>
              Share this device
            </button>
          )}
        </div>
      )}
      <WeakerBots game={game.name} />
      {picking && <PickLookAtTable session={session} onClose={() => setPicking(false)} />}
      {sharing && (
        <Dialog title="Share this device" onClose={() => setSharing(false)}>
          <div class="stack">
            <p>Seat someone who has no phone. This screen will follow whoever's turn it is.</p>
            <NameForm
              label="Their name"
              verb="Add"
              submit={(name) => session.join(name).then(() => setSharing(false))}
            />
          </div>
        </Dialog>
      )}
    </section>
  );
}
