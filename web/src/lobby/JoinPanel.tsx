import type { PersonInfo } from "../api/types";
import { rememberedName, rememberName } from "../device/memory";
import { Settling } from "../parts/Settling";
import { useAttempt } from "../parts/useAttempt";
import { I_WAS_HERE } from "../session/ClaimDialog";
import { NameForm } from "../session/NameForm";
import { hasRoom, peopleAt } from "../session/seating";
import type { LobbyProps } from "./Lobby";

interface Props extends LobbyProps {
  /** This device's people who are in the room already, and so need type no name. */
  own: PersonInfo[];
  onClaim: () => void;
}

export function JoinPanel({ session, game, own, onClaim }: Props) {
  const { table } = session;
  const { attempt } = useAttempt();
  const free = own.filter((person) => person.table === null);
  const room = hasRoom(table, game);
  if (own.length > 0 && free.length === 0) return null;

  async function join(name: string) {
    await session.join(name);
    rememberName(name);
  }

  return (
    <section class="lobby-join panel paper stack">
      <h2>{room ? "Take a seat" : "Every seat is taken"}</h2>
      {room && own.length === 0 && (
        <NameForm label="Your name" verb="Join" initial={rememberedName()} submit={join} />
      )}
      <Settling>
        {room &&
          free.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              class="button primary"
              onClick={() => attempt(() => session.act({ type: "seat_person", person: id }))}
            >
              Sit down as {name}
            </button>
          ))}
      </Settling>
      <p class="fine-print">
        {table.host
          ? "Without a seat, this screen shows the table for the whole room."
          : "To watch without playing, just stay on this page."}
      </p>
      {table.room.you.length === 0 && peopleAt(table).length > 0 && (
        <button type="button" class="button quiet" onClick={onClaim}>
          {I_WAS_HERE}
        </button>
      )}
    </section>
  );
}
