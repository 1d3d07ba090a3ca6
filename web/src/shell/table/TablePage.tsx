import { useState } from "preact/hooks";
import type { GameInfo } from "../../api/types";
import { clients } from "../../games/registry";
import { useNightNews } from "../../night/AtTable";
import { Lazy } from "../Lazy";
import { Lobby } from "../lobby/Lobby";
import { Notice } from "../Notice";
import { useTitle } from "../router";
import { isOurTurn } from "../seating";
import { Asks } from "./Asks";
import { Bubbles } from "./Chat";
import { Play } from "./Play";
import { TopBar } from "./TopBar";
import { useChime } from "./turnSignal";
import { useSession } from "./useSession";
import { useStudy } from "./useStudy";
import "./table.css";

export function TablePage({ code, games }: { code: string; games: GameInfo[] }) {
  const { session, link, refusal } = useSession(code);
  const game = games.find(({ name }) => name === session?.table.game);
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const solved = useStudy(session?.table);
  useNightNews(session?.table.night);
  const ourTurn = session?.table.mode === "table" && isOurTurn(session.table);
  useChime(ourTurn);
  useTitle(`${ourTurn ? "Your turn! " : ""}${game ? `${game.title} ${code}` : code}`);

  if (link === "no-such-table") {
    return (
      <Notice title="No such table" wayHome>
        <p>There is no table with the code {code}. Check it with whoever invited you.</p>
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
  if (!game || !client) {
    return (
      <Notice title="A game this page does not know" wayHome>
        <p>Game Night may have been updated. Reload the page.</p>
      </Notice>
    );
  }
  return (
    <div class="frame felt">
      <TopBar session={session} game={game} solved={solved} onSlot={setSlot} />
      {reconnecting}
      <main class="frame-body">
        <Asks session={session} />
        <Bubbles chat={session.table.chat} />
        {session.table.mode === "pad" ? (
          <Lazy load={() => import("../../pad/Pad")}>
            {({ Pad }) => <Pad session={session} client={client} link={link} slot={slot} />}
          </Lazy>
        ) : session.table.status === "lobby" ? (
          <Lobby session={session} game={game} />
        ) : (
          <Play session={session} client={client} hints={{ slot, solving: solved !== null }} />
        )}
      </main>
    </div>
  );
}
