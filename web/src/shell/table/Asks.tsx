/** Whatever is holding the table up, shown to those who can do something about it. */

import { listed } from "../../parts/format";
import { Said } from "../../parts/Pictured";
import { keptTable } from "../memory";
import { awaySeats, heldSeats, namesAt } from "../seating";
import { Ask } from "./Ask";
import { AnswerKnock, ClaimButton } from "./Knocks";
import { useAfter } from "./useAfter";
import type { Session } from "./useSession";

/** Longer than a reload takes. */
const SECONDS_TO_MISS = 3;
/** A bot that is silent for so long is waiting for a person who plays its cards. */
const SECONDS_TO_STALL = 15;

export function Asks({ session }: { session: Session }) {
  const { table } = session;
  const stranger = !table.host && heldSeats(table).length === 0;
  const inPlay = table.status === "playing" && table.mode === "table";
  // A lobby makes the same offer beside its form for joining.
  const mayReturn = inPlay || (table.status !== "lobby" && Boolean(keptTable(table.code).night));
  return (
    <div class="asks" aria-live="polite">
      <AnswerKnock table={table} />
      {table.undo && <UndoAsk session={session} />}
      <AwayAsk session={session} />
      {mayReturn && stranger && awaySeats(table).length > 0 && (
        <div class="ask paper">
          <ClaimButton session={session} />
        </div>
      )}
    </div>
  );
}

function UndoAsk({ session: { table, act } }: { session: Session }) {
  if (!table.undo) return null;
  const { seat, told, waiting } = table.undo;
  const names = namesAt(table);
  const held = heldSeats(table);
  const answer = (agree: boolean) => () => act({ type: "answer_undo", agree });
  if (waiting.some((each) => held.includes(each))) {
    return (
      <Ask answers={{ Allow: answer(true), No: answer(false) }}>
        <strong>{names[seat]} asks to undo:</strong> <Said text={told} />
      </Ask>
    );
  }
  return (
    <Ask answers={held.includes(seat) ? { "Never mind": answer(false) } : {}}>
      Waiting for {listed(waiting.map((each) => names[each] ?? ""))} to allow the undo.
    </Ask>
  );
}

function AwayAsk({ session: { table, act } }: { session: Session }) {
  const inPlay = table.status === "playing" && table.mode === "table";
  const away = inPlay ? awaySeats(table).filter((seat) => !table.seats[seat]?.stand_in) : [];
  const onlyBots = table.to_act.every((seat) => table.seats[seat]?.bot);
  const stalled = useAfter(onlyBots && away.length > 0 ? SECONDS_TO_STALL : null, table.seq);
  const seat = away.find((each) => stalled || table.to_act.includes(each));
  const missed = useAfter(seat === undefined ? null : SECONDS_TO_MISS, seat);
  const hostAway = useAfter(table.host_away_in);

  const name = seat !== undefined && missed && <strong>{namesAt(table)[seat]} is away.</strong>;
  if (table.host) {
    if (!name || seat === undefined || table.knocks.length > 0) return null;
    const hold = () => act({ type: "hold_seat", seat, bot: "casual" });
    return <Ask answers={{ "Let a bot play": hold }}>{name} The table is waiting.</Ask>;
  }
  const needsHost =
    name || table.knocks.length > 0 || (table.status === "lobby" && !table.anyone_starts);
  if (!hostAway || !needsHost || heldSeats(table).length === 0) return null;
  return (
    <Ask answers={{ "Take over as host": () => act({ type: "take_over" }) }}>
      {name} {table.knocks.length > 0 && "Someone wants a seat back."} The host is not here.
    </Ask>
  );
}
