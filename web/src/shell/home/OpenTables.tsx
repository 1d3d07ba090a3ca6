import { useState } from "preact/hooks";
import { Refusal } from "../../api/http";
import { getTable } from "../../api/routes";
import type { GameInfo, Snapshot } from "../../api/types";
import { listed } from "../../parts/format";
import { useFetched } from "../../parts/useFetched";
import { Icon } from "../Icon";
import { keptTable, noteTable, unfinishedCodes } from "../memory";
import { Link, tablePath } from "../router";
import { isOurTurn } from "../seating";

const MOST_SHOWN = 6;
/** Games that were left half played must not push the new ones off a phone. */
const FIRST_SHOWN = 3;

async function lookIn(code: string): Promise<Snapshot[]> {
  try {
    const table = await getTable(code, keptTable(code).tokens);
    if (table.status !== "over") return [table];
    noteTable(code, { over: true });
  } catch (error) {
    // The tokens stay, in case the server was only started on the wrong data folder.
    // A 401 is a night's game that this device sat out.
    if (error instanceof Refusal && [401, 404].includes(error.status))
      noteTable(code, { over: true });
  }
  return [];
}

export async function openTables(): Promise<Snapshot[]> {
  return (await Promise.all(unfinishedCodes().slice(0, MOST_SHOWN).map(lookIn))).flat();
}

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
                  <strong>
                    {games.find(({ name }) => name === table.game)?.title}
                    {table.mode === "pad" && " score pad"}
                  </strong>{" "}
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
