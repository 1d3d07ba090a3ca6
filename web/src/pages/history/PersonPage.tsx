import { useState } from "preact/hooks";
import type { Career, Form, Totals } from "../../api/types";
import { Avatar } from "../../parts/Avatar";
import { LineChart } from "../../parts/Chart";
import { amount, counted, money, points } from "../../parts/format";
import { Loaded } from "../../parts/Loaded";
import { navigate } from "../../parts/router";
import { useFetched } from "../../parts/useFetched";
import { Appearances } from "./Appearances";
import { getCareer, getPeople, personPath } from "./api";
import { GameList } from "./GameList";
import { JoinDialog } from "./JoinDialog";
import { namesakesOf } from "./namesakes";
import { PersonWords } from "./PeopleList";
import { RenameDialog } from "./RenameDialog";
import { Winnings } from "./Winnings";
import { day, month, shortDay } from "./words";

const YEAR_SECONDS = 365 * 24 * 3600;

export function PersonPage({ id }: { id: string }) {
  const [changes, setChanges] = useState(0);
  const fetched = useFetched(() => Promise.all([getCareer(id), getPeople()]), [changes]);
  const [renaming, setRenaming] = useState(false);
  const [joining, setJoining] = useState<{ other?: Totals } | null>(null);

  /** After a parting, this page's id may be that of the appearance that left. */
  function showAgain(person = id) {
    if (person === id) setChanges(changes + 1);
    else navigate(personPath(person));
  }

  return (
    <Loaded from={fetched}>
      {([career, people]) => (
        <>
          <section class="panel paper stack">
            <div class="history-person">
              <Avatar seat={0} name={career.name} bot={false} look={career.look} />
              <h2 class="history-name">{career.name}</h2>
            </div>
            <FormTable forms={career.forms} />
            <div class="button-row">
              <button type="button" class="button" onClick={() => setRenaming(true)}>
                Correct the name
              </button>
              <button type="button" class="button" onClick={() => setJoining({})}>
                Join with someone else
              </button>
            </div>
          </section>
          {namesakesOf(career, people).map((other) => (
            <section key={other.id} class="panel paper stack">
              <h2>Is this the same person?</h2>
              <PersonWords person={other} people={people} />
              <button type="button" class="button primary" onClick={() => setJoining({ other })}>
                Yes, join them…
              </button>
            </section>
          ))}
          <WinningsChart
            key={career.winnings.length}
            name={career.name}
            winnings={career.winnings}
          />
          <Appearances career={career} onParted={showAgain} />
          <GameList key={changes} person={id} />
          {renaming && (
            <RenameDialog career={career} onDone={showAgain} onClose={() => setRenaming(false)} />
          )}
          {joining && (
            <JoinDialog
              {...{ career, people }}
              suggested={joining.other}
              onDone={showAgain}
              onClose={() => setJoining(null)}
            />
          )}
        </>
      )}
    </Loaded>
  );
}

function FormTable({ forms }: { forms: Form[] }) {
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
            <tr key={form.title}>
              <th scope="row">{form.title}</th>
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
