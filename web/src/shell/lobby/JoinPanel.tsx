import { rememberedName, rememberName } from "../memory";
import { awaySeats, hasRoom } from "../seating";
import { ClaimButton } from "../table/Knocks";
import type { LobbyProps } from "./Lobby";
import { NameForm } from "./NameForm";

export function JoinPanel({ session, game }: LobbyProps) {
  const { table } = session;

  async function join(name: string) {
    await session.join(name);
    rememberName(name);
  }

  return (
    <section class="lobby-join panel paper stack">
      <h2>{hasRoom(table, game) ? "Take a seat" : "Every seat is taken"}</h2>
      {hasRoom(table, game) && (
        <NameForm label="Your name" verb="Join" initial={rememberedName()} submit={join} />
      )}
      <p class="fine-print">
        {table.host
          ? "Without a seat, this screen shows the table for the whole room."
          : "To watch without playing, just stay on this page."}
      </p>
      {awaySeats(table).length > 0 && <ClaimButton session={session} />}
    </section>
  );
}
