import { useState } from "preact/hooks";
import type { GameInfo } from "../api/types";
import { LineChart } from "../parts/Chart";
import { amount, counted, money, points } from "../parts/format";
import { Loaded } from "../parts/Loaded";
import { useFetched } from "../parts/useFetched";
import { type Career, type Form, getCareer } from "./api";
import { GameList, Winnings } from "./Lists";
import { RenameDialog } from "./RenameDialog";
import { day, month, shortDay, titleOf } from "./words";

const YEAR_SECONDS = 365 * 24 * 3600;

export function PersonPage({ name, games }: { name: string; games: GameInfo[] }) {
  const fetched = useFetched(() => getCareer(name), [name]);
  const [renaming, setRenaming] = useState(false);
  return (
    <Loaded from={fetched}>
      {({ forms, winnings }) => (
        <>
          <section class="panel paper stack">
            <h2 class="history-name">{name}</h2>
            <FormTable forms={forms} games={games} />
            <button type="button" class="button" onClick={() => setRenaming(true)}>
              Correct or merge this name
            </button>
          </section>
          <WinningsChart name={name} winnings={winnings} />
          <GameList games={games} name={name} />
          {renaming && <RenameDialog name={name} onClose={() => setRenaming(false)} />}
        </>
      )}
    </Loaded>
  );
}

function FormTable({ forms, games }: { forms: Form[]; games: GameInfo[] }) {
  const total = (key: "games" | "wins" | "money") => forms.reduce((sum, f) => sum + f[key], 0);
  return (
    <>
      <p>
        {counted(total("games"), "game")}, {counted(total("wins"), "win")},{" "}
        <Winnings cents={total("money")} />
      </p>
      <table class="history-table">
        <thead>
          <tr>
            {["Game", "Played", "Wins", "Best turn", "Net"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {forms.map((form) => (
            <tr key={form.game}>
              <th scope="row">{titleOf(games, form.game)}</th>
              <td>{points(form.games)}</td>
              <td>{points(form.wins)}</td>
              <td>{form.best_turn === null ? "–" : amount(form.best_turn, form.unit)}</td>
              <td>
                <Winnings cents={form.money} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function WinningsChart({ name, winnings }: { name: string; winnings: Career["winnings"] }) {
  const [marker, setMarker] = useState(winnings.length);
  const times = winnings.map(([time]) => time);
  const dated = Math.max(...times) - Math.min(...times) > YEAR_SECONDS ? month : shortDay;
  const marked = times[marker - 1];
  return (
    <section class="panel paper stack">
      <h2>Winnings over time</h2>
      <LineChart
        label={`${name}'s winnings over time`}
        series={[
          {
            name: marked === undefined ? "At the start" : `By ${day(marked)}`,
            values: [0, ...winnings.map(([, cents]) => cents)],
          },
        ]}
        names={["Start", ...times.map(dated)]}
        format={(cents) => (Number.isInteger(cents) ? money(cents) : "")}
        marker={marker}
        onSelect={setMarker}
      />
    </section>
  );
}
