import type { GameClient } from "../../games/screen";
import { useLanded } from "../../parts/useLanded";
import { positionOf } from "../../session/position";
import { seatView } from "../../session/seating";
import type { Session } from "../../session/useSession";
import { GuideNote } from "./GuideNote";
import { useGuidance } from "./useGuidance";
import { useSecondThoughts } from "./useSecondThoughts";

interface Setting {
  session: Session;
  client: GameClient<unknown>;
  /** The seat on screen. Null if there is none, its cards are covered or the game has no guide. */
  seat: number | null;
  busy: boolean;
}

/** "I'm new": the strip to draw, and a way to play that asks before a plain blunder. */
export function useGuide({ session, client, seat, busy }: Setting) {
  const { table } = session;
  const guided = seat !== null && table.seats[seat]?.is_new && table.status === "playing";
  const paused = table.undo !== null;
  const { view, legal_moves: moves } = seatView(table, seat);
  const listener = guided && !paused ? seat : null;
  const { current, now } = useGuidance(session, listener, positionOf(table, seat, moves));
  const decision = [listener, table.window, ...moves].join();
  const { carefully, dialog } = useSecondThoughts(current?.doubts ?? [], decision);
  const landed = useLanded(now, client.rolls?.(view));

  const note = guided && (
    <>
      <GuideNote
        now={paused ? "Someone has asked to take back a move. Play waits for the answer." : landed}
        refusals={busy ? undefined : current?.refusals}
        decision={decision}
        hasMove={moves.length > 0}
      />
      {dialog}
    </>
  );
  return { note, carefully };
}
