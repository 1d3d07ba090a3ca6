import type { GameInfo, StageTable } from "../../api/types";
import { Avatar } from "../../parts/Avatar";
import { amount } from "../../parts/format";
import { ShortName } from "../../parts/ShortName";
import { Fit } from "./Fit";

const ROWS = 8;

export function sitterAt({ seats }: StageTable, seat: number) {
  const { name, bot, look } = seats[seat] ?? {};
  return { seat, name: name ?? "", bot: Boolean(bot), look };
}

/** First place at the top. A long list keeps the leaders and whoever's turn it is. */
export function Scores({ table, unit }: { table: StageTable; unit: GameInfo["unit"] }) {
  const { order, glance, result } = table;
  const turn = result.over ? null : glance.turn;
  const names = table.seats.map(({ name }) => name ?? "");
  const trails = turn !== null && order.indexOf(turn) >= ROWS;
  const seats = trails ? [...order.slice(0, ROWS - 1), turn] : order.slice(0, ROWS);
  return (
    <div class="tv-scores">
      <Fit inputs={[seats.length, Object.keys(glance.notes).length > 0]}>
        <ol class="bare-list" aria-label="Scores" data-few={seats.length <= 4}>
          {seats.map((seat) => {
            const sitter = sitterAt(table, seat);
            return (
              <li key={seat} aria-current={seat === turn}>
                <Avatar {...sitter} />
                <span>
                  <ShortName names={names} seat={seat} />
                  <small class="clipped">{glance.notes[seat]}</small>
                </span>
                <strong key={result.scores[seat]}>{amount(result.scores[seat] ?? 0, unit)}</strong>
              </li>
            );
          })}
        </ol>
        {order.length > ROWS && <p>and {order.length - ROWS} more</p>}
      </Fit>
    </div>
  );
}
