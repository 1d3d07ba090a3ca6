import { getAbout } from "../../api/exports";
import { getTable } from "../../api/routes";
import type { Snapshot } from "../../api/types";
import { householdTokens } from "../../device/household";
import { tokensFor } from "../../device/identity";
import { counted, listed, showStakesAs } from "../../parts/format";
import { Icon } from "../../parts/Icon";
import { Loaded } from "../../parts/Loaded";
import { reviewPath, tablePath } from "../../parts/paths";
import { Link, useTitle } from "../../parts/router";
import { useFetched } from "../../parts/useFetched";
import { namesAt } from "../../session/seating";
import { DeleteGame, Downloads } from "../../table/Exports";
import { LiveSheet } from "../../table/SheetDialog";
import { Winnings } from "./Winnings";
import { longDay } from "./words";

/** One game's sheet. On paper, nothing else is printed. */
export function GamePage({ code }: { code: string }) {
  const fetched = useFetched(
    () => Promise.all([getTable(code, []), getAbout(code, tokensFor(code))]),
    [code],
  );
  const ours = householdTokens().length > 0;
  if (fetched.value) showStakesAs(fetched.value[0].room.stakes);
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
                  <h2 class="history-name">{table.title}</h2>
                  <p class="fine-print">{longDay(about.began)}</p>
                </div>
                <Outcome table={table} stoodIn={about.stood_in} />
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

function Outcome({ table, stoodIn }: { table: Snapshot; stoodIn: number[] }) {
  const { result } = table;
  const names = namesAt(table);
  if (table.abandoned) return <p>This game was abandoned. Nobody won or paid.</p>;
  if (!result?.over) return <p>This game is not finished.</p>;
  const winners = names.filter((_, seat) => result.winners.includes(seat));
  return (
    <div>
      <strong>{winners.length > 0 ? `${listed(winners)} won.` : "Nobody won."}</strong>
      {table.room.stakes !== "hidden" && result.money.some(Boolean) && (
        <ul class="history-purses bare-list">
          {names.map((name, seat) => (
            <li key={name}>
              {name} <Winnings cents={result.money[seat] ?? 0} />
            </li>
          ))}
        </ul>
      )}
      {stoodIn.map(
        (moves, seat) =>
          moves > 0 && (
            <p key={seat} class="fine-print">
              A bot stood in for {names[seat]}, and made {counted(moves, "move")}.
            </p>
          ),
      )}
    </div>
  );
}
