import type { Totals } from "../../api/types";
import { Avatar } from "../../parts/Avatar";
import { counted, listed } from "../../parts/format";
import { Icon } from "../../parts/Icon";
import { Loaded } from "../../parts/Loaded";
import { Link } from "../../parts/router";
import { useFetched } from "../../parts/useFetched";
import { getGames, getPeople, personPath } from "./api";
import { namesakesOf } from "./namesakes";
import { Winnings } from "./Winnings";
import { clock, day } from "./words";

export function PeopleList() {
  const fetched = useFetched(getPeople, []);
  return (
    <Loaded from={fetched}>
      {(people) =>
        people.length === 0 ? (
          <p class="panel">Nobody has finished a game yet.</p>
        ) : (
          <section class="panel paper">
            <h2>Everyone who has played</h2>
            {people.some((person) => namesakesOf(person, people).length > 0) && (
              <p class="fine-print">
                Some people share a name. If they are one person, open either and join them.
              </p>
            )}
            <ul class="history-rows bare-list">
              {people.map((person, place) => (
                <li key={person.id}>
                  <Link to={personPath(person.id)}>
                    <Avatar seat={place} name={person.name} bot={false} look={person.look} />
                    <PersonWords person={person} people={people} />
                    <Winnings cents={person.money} />
                    <Icon name="next" />
                  </Link>
                </li>
              ))}
            </ul>
          </section>
        )
      }
    </Loaded>
  );
}

interface WordsProps {
  person: Totals;
  people: Totals[];
  /** Whose name they are compared with, if it is not just anyone's. */
  beside?: { id: string; name: string };
}

function company(names: string[]): string {
  return listed(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names);
}

/** A name and its figures. Namesakes are told apart by their latest games. */
export function PersonWords({ person, people, beside = person }: WordsProps) {
  const shared = namesakesOf(person, people).length > 0;
  const tagged = beside === person ? shared : namesakesOf(beside, [person]).length > 0;
  const { value: last } = useFetched(
    async () => (shared ? (await getGames("", person.id)).items[0] : undefined),
    [person.id, shared],
  );
  const others = last?.players.map(({ name }) => name).filter((name) => name !== person.name) ?? [];
  return (
    <span class="history-row-text">
      <span>
        <strong>{person.name}</strong> {tagged && <span class="tag brass">Same name</span>}
      </span>{" "}
      <span class="fine-print">
        {counted(person.games, "game")}, {counted(person.wins, "win")}
        {last && `. Last played ${last.title} on ${day(last.began)}, ${clock(last.began)}`}
        {others.length > 0 && `, with ${company(others)}`}
      </span>
    </span>
  );
}
