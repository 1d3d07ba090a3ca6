import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameInfo } from "../api/types";
import { clients } from "../games/registry";
import { Lobby } from "../lobby/Lobby";
import { showStakesAs } from "../parts/format";
import { Lazy } from "../parts/Lazy";
import { Notice } from "../parts/Notice";
import { useTitle } from "../parts/router";
import { StageSounds } from "../parts/useSounds";
import { ClaimDialog } from "../session/ClaimDialog";
import { isOurTurn } from "../session/seating";
import { SawPlay } from "../session/useReveal";
import { useSession } from "../session/useSession";
import { Asks } from "./Asks";
import { Bubbles } from "./Chat";
import { Play } from "./Play";
import { TopBar } from "./TopBar";
import { useLostUndo } from "./Undo";
import { useFollowing, whyGone } from "./useFollowing";
import { useSolverProgress } from "./useSolverProgress";
import { useTableSounds } from "./useTableSounds";
import "./table.css";

export function TablePage({ code, games }: { code: string; games: GameInfo[] }) {
  const { session, link, refusal } = useSession(code);
  const game = games.find(({ name }) => name === session?.table.game);
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const solved = useSolverProgress(session?.table);
  useFollowing(session?.table, link);
  useLostUndo(session?.table);
  showStakesAs(session?.table.room.stakes ?? "cents");
  const [claiming, setClaiming] = useState(false);
  const claim = () => setClaiming(true);
  // After a reload, a device that is still asking needs its number again.
  const asking = session?.table.room.claims.some(({ yours }) => yours);
  useLayoutEffect(() => {
    if (asking) claim();
  }, [asking]);
  const ourTurn = session?.table.mode === "table" && isOurTurn(session.table);
  useTableSounds(session?.table, game, link);
  const sawPlay = useRef(false);
  if (link !== "live") sawPlay.current = false;
  else if (session && session.table.status !== "over") sawPlay.current = true;
  useTitle(`${ourTurn ? "Your turn! " : ""}${session ? `${session.table.title} ${code}` : code}`);

  if (link === "gone") {
    const unknown = `There is no table with the code ${code}. Check it with whoever invited you.`;
    return (
      <Notice title={session ? "This table is gone" : "No such table"} wayHome>
        <p>{session ? whyGone(session.table) : unknown}</p>
      </Notice>
    );
  }
  const reconnecting = (
    <div class="link-state" role="status">
      {link === "lost" && <p class="tag brass">Reconnecting… {refusal}</p>}
    </div>
  );
  if (!session) return <div class="frame felt">{reconnecting}</div>;

  const client = clients[session.table.game];
  if (!game || !(client || session.table.mode === "pad")) {
    return (
      <Notice title="A game this page does not know" wayHome>
        <p>Game Night may have been updated. Reload the page.</p>
      </Notice>
    );
  }
  const { mode, status, abandoned, room } = session.table;
  return (
    <div class="frame felt" data-game={mode === "table" && status !== "lobby"}>
      <StageSounds.Provider value={room.stage_sounds}>
        <TopBar session={session} game={game} solved={solved} onSlot={setSlot} onClaim={claim} />
      </StageSounds.Provider>
      {reconnecting}
      <main class="frame-body">
        <Asks session={session} onClaim={claim} />
        <Bubbles chat={session.table.chat} />
        <SawPlay.Provider value={sawPlay.current}>
          {mode === "pad" ? (
            <Lazy load={() => import("../pad/Pad")}>
              {({ Pad }) => <Pad session={session} game={game} link={link} slot={slot} />}
            </Lazy>
          ) : status === "lobby" ? (
            <Lobby session={session} game={game} onClaim={claim} />
          ) : (
            client && (
              <Play
                session={session}
                game={game}
                client={client}
                hints={{ slot, solving: solved !== null }}
              />
            )
          )}
        </SawPlay.Provider>
        {/* The story announces a win, but knows nothing of this. */}
        <p class="visually-hidden" aria-live="polite">
          {abandoned && "The game was abandoned, with no winner."}
        </p>
      </main>
      {claiming && (
        <ClaimDialog
          room={room}
          send={session.act}
          loadPeople={session.people}
          onClose={() => setClaiming(false)}
        />
      )}
    </div>
  );
}
