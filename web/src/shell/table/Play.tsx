import { useState } from "preact/hooks";
import type { GameClient } from "../../games/screen";
import { awaitedSeats, heldSeats, namesAt, outlookOf } from "../seating";
import { useAttempt } from "../useAttempt";
import { Curtain } from "./Curtain";
import { Hint, type HintSetting } from "./Hint";
import { LiveSheet } from "./SheetDialog";
import { Standings } from "./Standings";
import { SpokenStory } from "./Story";
import { useRewinds } from "./useRewinds";
import type { Session } from "./useSession";
import { useShownSeat } from "./useShownSeat";

interface Props {
  session: Session;
  client: GameClient<unknown>;
  hints: HintSetting;
}

/** A game that has started: its own screen, and what every game needs around that. */
export function Play({ session, client, hints }: Props) {
  const { table } = session;
  const turn = client.turnDuringOffers?.(table.view);
  const [seat, showSeat] = useShownSeat(table, turn);
  const { attempt, busy } = useAttempt();
  const rewinds = useRewinds(table);
  const aside = useAttempt();
  const { view, legal_moves, plays_for_bot } = outlookOf(table, seat);

  // A lifted curtain falls again as soon as the seat on screen or the turn changes.
  const shared = client.secretHands && heldSeats(table).length > 1 && table.status !== "over";
  const [lifted, setLifted] = useState<{ seat: number; turn: number | undefined } | null>(null);
  const uncovered = lifted?.seat === seat && lifted.turn === turn;
  if (lifted && !uncovered) setLifted(null);
  const onTurn = turn === undefined ? awaitedSeats(table) : [turn];
  const wanted = heldSeats(table).find((held) => onTurn.includes(held)) ?? null;

  function lift(chosen: number) {
    showSeat(chosen);
    setLifted({ seat: chosen, turn });
  }

  function hide() {
    setLifted(null);
    if (wanted !== null) showSeat(wanted);
  }

  const playFor = (seats: (number | null)[], move: string) =>
    attempt(async () => {
      for (const each of seats) if (!(await session.move(each, move))) break;
    });

  return (
    <div class="play">
      <div class="stage">
        <client.Screen
          key={`${client.secretHands ? seat : null} ${rewinds}`}
          table={table}
          seat={seat}
          view={view}
          moves={legal_moves}
          names={namesAt(table)}
          play={(move) => playFor([seat], move)}
          playFor={playFor}
          busy={busy}
          act={(action) => aside.attempt(() => session.act(action))}
          playsForBot={plays_for_bot}
          lookUp={(name) => session.lookUp(name, seat)}
          sheet={<LiveSheet table={table} />}
          curtain={
            shared && !uncovered ? <Curtain table={table} wanted={wanted} onLift={lift} /> : null
          }
          hide={shared ? hide : undefined}
        />
      </div>
      {seat !== null && table.settings.hints && table.status === "playing" && (
        <Hint
          {...hints}
          session={session}
          seat={seat}
          moves={shared && !uncovered ? [] : legal_moves}
          inWords={(move) => client.moveInWords(move, namesAt(table), view)}
          play={(move) => playFor([seat], move)}
        />
      )}
      {table.result?.over && (
        <Standings
          session={session}
          result={table.result}
          partners={client.partnerships !== undefined}
          unit={client.unit}
          lowestWins={client.lowestWins ?? false}
        />
      )}
      <SpokenStory key={rewinds} lines={table.story} />
    </div>
  );
}
