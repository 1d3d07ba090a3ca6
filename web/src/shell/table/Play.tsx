import { useState } from "preact/hooks";
import type { GameClient } from "../../games/screen";
import { heldSeats, namesAt, outlookOf } from "../seating";
import { useAttempt } from "../useAttempt";
import { Curtain, SeatSwitch } from "./SharedDevice";
import { Standings } from "./Standings";
import { SpokenStory } from "./Story";
import type { Session } from "./useSession";
import { useShownSeat } from "./useShownSeat";

/** A game that has started: its own screen, and what every game needs around that. */
export function Play({ session, client }: { session: Session; client: GameClient<unknown> }) {
  const { table } = session;
  const [seat, showSeat] = useShownSeat(table);
  const [uncovered, setUncovered] = useState<number | null>(null);
  const { attempt, busy } = useAttempt();
  const names = namesAt(table);
  const { view, legal_moves } = outlookOf(table, seat);
  const hidesHands = client.secretHands && heldSeats(table).length > 1 && table.status !== "over";
  return (
    <div class="play">
      <div class="stage">
        {hidesHands && <SeatSwitch table={table} shown={seat} onChoose={showSeat} />}
        {hidesHands && seat !== null && seat !== uncovered ? (
          <Curtain name={names[seat] ?? ""} onLift={() => setUncovered(seat)} />
        ) : (
          <client.Screen
            key={client.secretHands ? seat : null}
            table={table}
            seat={seat}
            view={view}
            moves={legal_moves}
            names={names}
            play={(move) => attempt(() => session.move(seat, move))}
            busy={busy}
          />
        )}
      </div>
      {table.result?.over && (
        <Standings session={session} result={table.result} unit={client.unit} />
      )}
      <SpokenStory lines={table.story} />
    </div>
  );
}
