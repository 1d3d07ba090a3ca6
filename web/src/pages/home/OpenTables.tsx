import { useState } from "preact/hooks";
import type { GameInfo } from "../../api/types";
import { openTables } from "../../device/openTables";
import { listed } from "../../parts/format";
import { Icon } from "../../parts/Icon";
import { tablePath } from "../../parts/paths";
import { Link } from "../../parts/router";
import { useFetched } from "../../parts/useFetched";
import { isOurTurn } from "../../session/seating";
import { titleOf } from "../../session/title";

/** Games that were left half played must not push the new ones off a phone. */
const FIRST_SHOWN = 3;

export function OpenTables({ games }: { games: GameInfo[] }) {
  const tables = useFetched(openTables, []).value;
  const [all, setAll] = useState(false);
  if (!tables?.length) return null;
  return (
    <nav class="open-tables" aria-label="Your tables">
      <header>
        <h2>Your tables</h2>
        {tables.length > FIRST_SHOWN && (
          <button
            type="button"
            class="text-button"
            aria-expanded={all}
            onClick={() => setAll(!all)}
          >
            {all ? "Show fewer" : "Show more"}
          </button>
        )}
      </header>
      <ul class="bare-list">
        {(all ? tables : tables.slice(0, FIRST_SHOWN)).map((table) => (
          <li key={table.code}>
            <Link to={tablePath(table.code)} class="open-table panel">
              <span class="stack">
                <span>
                  <strong>{titleOf(games, table)}</strong>{" "}
                  <span class="table-code fine-print">{table.code}</span>
                </span>
                <span class="fine-print clipped">
                  {listed(table.seats.flatMap(({ name }) => name ?? [])) || "Nobody seated yet"}
                </span>
              </span>
              {isOurTurn(table) && <span class="tag brass">Your turn</span>}
              {table.status === "lobby" && <span class="tag paper">Not started</span>}
              <Icon name="next" />
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
