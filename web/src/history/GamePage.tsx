import { getTable } from "../api/routes";
import type { GameInfo, Snapshot } from "../api/types";
import { listed, shownStakes } from "../parts/format";
import { Loaded } from "../parts/Loaded";
import { useFetched } from "../parts/useFetched";
import { Icon } from "../shell/Icon";
import { Link, reviewPath, tablePath, useTitle } from "../shell/router";
import { namesAt } from "../shell/seating";
import { LiveSheet } from "../shell/table/SheetDialog";
import { getAbout } from "./api";
import { DeleteGame, Downloads } from "./Exports";
import { householdTokens } from "./household";
import { Winnings } from "./Lists";
import { longDay, titleOf } from "./words";

/** One game's sheet. On paper, nothing else is printed. */
export function GamePage({ code, games }: { code: string; games: GameInfo[] }) {
  const fetched = useFetched(() => Promise.all([getTable(code, []), getAbout(code)]), [code]);
  const ours = householdTokens().length > 0;
  useTitle(`Score sheet ${code}`);
  return (
    <div class="history page felt">
      <header class="history-head wood">
        <Link
          to={ours ? "/history" : tablePath(code)}
          class="button quiet icon"
          label={ours ? "Back to History" : "Back to the table"}
        >
          <Icon name="back" />
        </Link>
        <h1>Score sheet</h1>
      </header>
      <main class="history-body history-game">
        <Loaded from={fetched}>
          {([table, about]) => (
            <>
              <div class="history-ways button-row">
                {table.status === "over" && (
                  <Link to={reviewPath(code)} class="button primary">
                    Replay
                  </Link>
                )}
                <button type="button" class="button" onClick={() => window.print()}>
                  Print
                </button>
                <Link to={tablePath(code)} class="button">
                  To the table
                </Link>
              </div>
              <article class="history-paper panel paper stack">
                <div>
                  <h2 class="history-name">{titleOf(games, table.game)}</h2>
                  <p class="fine-print">{longDay(about.began)}</p>
                </div>
                <Outcome table={table} />
                <LiveSheet table={table} />
              </article>
              <section class="history-keep panel paper stack" aria-label="Export or delete">
                <Downloads code={code} about={about} />
                {about.may_delete && <DeleteGame code={code} then={ours ? "/history" : "/"} />}
              </section>
            </>
          )}
        </Loaded>
      </main>
    </div>
  );
}

function Outcome({ table }: { table: Snapshot }) {
  const { result } = table;
  const names = namesAt(table);
  if (!result?.over) return <p>This game is not finished.</p>;
  const winners = names.filter((_, seat) => result.winners.includes(seat));
  return (
    <div>
      <strong>{winners.length > 0 ? `${listed(winners)} won.` : "Nobody won."}</strong>
      {shownStakes() !== "hidden" && result.money.some(Boolean) && (
        <ul class="history-purses bare-list">
          {names.map((name, seat) => (
            <li key={name}>
              {name} <Winnings cents={result.money[seat] ?? 0} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
