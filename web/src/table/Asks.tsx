/** Whatever is holding the table up, shown to those who can do something about it. */

import type { Snapshot } from "../api/types";
import { InFront } from "../parts/InFront";
import { nightPath } from "../parts/paths";
import { Link } from "../parts/router";
import { useAfter } from "../parts/useAfter";
import { Ask } from "../session/Ask";
import { I_WAS_HERE } from "../session/ClaimDialog";
import { ClaimSlip } from "../session/ClaimSlip";
import { goOn, nightOf } from "../session/goOn";
import { TakeBackSlip, TakeOverSlip } from "../session/HostSlips";
import { awaySeats, heldSeats, keepsScore, namesAt } from "../session/seating";
import type { Session } from "../session/useSession";
import { UndoSlip } from "./Undo";

/** Longer than a reload takes. */
const SECONDS_TO_MISS = 3;
/** A bot that is silent for so long is waiting for a person who plays its cards. */
const SECONDS_TO_STALL = 15;

export function Asks({ session, onClaim }: { session: Session; onClaim: () => void }) {
  const { table, act } = session;
  return (
    <div class="asks" aria-live="polite">
      <InFront>
        <ClaimSlip room={table.room} send={act} />
        <UndoSlip session={session} />
      </InFront>
      <TakeBackSlip room={table.room} send={act} />
      <AwaySlip session={session} />
      <WatcherSlip table={table} onClaim={onClaim} />
    </div>
  );
}

function AwaySlip({ session: { table, act } }: { session: Session }) {
  const inPlay = table.status === "playing" && table.mode === "table";
  const away = inPlay ? awaySeats(table).filter((seat) => !table.seats[seat]?.stand_in) : [];
  const onlyBots = table.to_act.every((seat) => table.seats[seat]?.bot);
  const stalled = useAfter(onlyBots && away.length > 0 ? SECONDS_TO_STALL : null, table.seq);
  const seat = away.find((each) => stalled || table.to_act.includes(each));
  const missed = useAfter(seat === undefined ? null : SECONDS_TO_MISS, seat);
  const name = seat !== undefined && missed && <strong>{namesAt(table)[seat]} is away.</strong>;
  const { claims } = table.room;

  if (name && table.may_hold_seats && claims.length === 0) {
    const hold = () => act({ type: "hold_seat", seat, bot: "casual" });
    return <Ask answers={{ "Let a bot play": hold }}>{name} The table is waiting.</Ask>;
  }
  const toStart = table.status === "lobby" && (!table.anyone_starts || table.expected.length > 0);
  if (!name && !toStart && claims.every(({ connected }) => connected)) return null;
  return (
    <TakeOverSlip room={table.room} send={act} hostAwayIn={table.host_away_in}>
      {name}
    </TakeOverSlip>
  );
}

/** The way to one's own game, or back to the night, or into a seat that was on another device. */
function WatcherSlip({ table, onClaim }: { table: Snapshot; onClaim: () => void }) {
  const { next, status } = table;
  const keeperAway = useAfter(table.mode === "pad" && !table.keeper ? table.host_away_in : null);
  // A finished game's standings have the ways on.
  if (status === "over") return null;
  if (next) {
    return (
      <Ask answers={{ "Go to my game": () => goOn(table, next) }}>You are in another game.</Ask>
    );
  }
  if (heldSeats(table).length > 0 || keepsScore(table)) return null;
  const night = nightOf(table);
  const missing = table.mode === "pad" ? keeperAway : awaySeats(table).length > 0;
  // A lobby makes the same offer beside its form for joining.
  const mayReturn = status === "playing" && table.room.you.length === 0 && missing;
  if (!night && !mayReturn) return null;
  return (
    <div class="ask paper">
      {mayReturn ? (
        <button type="button" class="button quiet" onClick={onClaim}>
          {I_WAS_HERE}
        </button>
      ) : (
        <p>You are watching.</p>
      )}
      {night && (
        <Link to={nightPath(night)} class="button quiet">
          Back to the night
        </Link>
      )}
    </div>
  );
}
