import type { GameInfo } from "../api/types";
import { Avatar } from "../parts/Avatar";
import { counted, listed, signedMoney } from "../parts/format";
import { Loaded } from "../parts/Loaded";
import { useFetched } from "../parts/useFetched";
import { Icon } from "../shell/Icon";
import { Link } from "../shell/router";
import { gamePath, getGames, getNights, getPeople, type PastGame, personPath } from "./api";
import { Paged } from "./Paged";
import { clock, longDay, titleOf } from "./words";

export function Winnings({ cents }: { cents: number }) {
  const tone = cents < 0 ? "bad" : "good";
  return <span class={cents ? tone : "muted"}>{signedMoney(cents)}</span>;
}

function GameRows({ played, games }: { played: PastGame[]; games: GameInfo[] }) {
  return (
    <ul class="history-rows bare-list">
      {played.map(({ code, game, mode, began, over, players }) => {
        const winners = players.filter(({ won }) => won).map(({ name }) => name);
        const outcome = winners.length > 0 ? `${listed(winners)} won` : "No winner";
        return (
          <li key={code}>
            <Link to={gamePath(code)}>
              <span class="history-row-text">
                <span>
                  <strong>{titleOf(games, game)}</strong> · {over ? outcome : "Not finished"}
                </span>
                <span class="fine-print">
                  {clock(began)} · {mode === "pad" && "Score pad · "}
                  {listed(players.map(({ name }) => name))}
                </span>
              </span>
              <Icon name="next" />
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

function byDay(played: PastGame[]): [string, PastGame[]][] {
  const days = new Map<string, PastGame[]>();
  for (const game of played) {
    const day = longDay(game.began);
    days.set(day, [...(days.get(day) ?? []), game]);
  }
  return [...days];
}

/** Everyone's games, or one person's. */
export function GameList({ games, name }: { games: GameInfo[]; name?: string }) {
  return (
    <Paged
      load={(older) => getGames(older, name)}
      empty="No games yet. Every game played or scored here will be kept."
    >
      {(played) =>
        byDay(played).map(([day, ofDay]) => (
          <section key={day} class="panel paper">
            <h2>{day}</h2>
            <GameRows played={ofDay} games={games} />
          </section>
        ))
      }
    </Paged>
  );
}

export function NightList({ games }: { games: GameInfo[] }) {
  return (
    <Paged load={getNights} empty="No nights yet. A night keeps one ledger for all of its games.">
      {(nights) =>
        nights.map(({ code, began, people, games: played }) => (
          <section key={code} class="panel paper stack">
            <div>
              <h2>{longDay(began)}</h2>
              <p class="fine-print">
                {counted(played.length, "game")}
                {people.length > 0 && ` · ${listed(people)}`}
              </p>
              <GameRows played={played} games={games} />
            </div>
            <Link to={`/n/${code}`} class="button">
              Open the night's ledger
            </Link>
          </section>
        ))
      }
    </Paged>
  );
}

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
            <ul class="history-rows bare-list">
              {people.map(({ name, games, wins, money }, place) => (
                <li key={name}>
                  <Link to={personPath(name)}>
                    <Avatar seat={place} name={name} bot={false} />
                    <span class="history-row-text">
                      <strong>{name}</strong>
                      <span class="fine-print">
                        {counted(games, "game")}, {counted(wins, "win")}
                      </span>
                    </span>
                    <Winnings cents={money} />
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
