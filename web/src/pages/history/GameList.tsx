import type { PastGame } from "../../api/types";
import { Avatar } from "../../parts/Avatar";
import { listed } from "../../parts/format";
import { Icon } from "../../parts/Icon";
import { gamePath } from "../../parts/paths";
import { Link } from "../../parts/router";
import { getGames } from "./api";
import { Paged } from "./Paged";
import { clock, longDay } from "./words";

function outcome({ over, abandoned, players }: PastGame): string {
  if (abandoned) return "Abandoned";
  if (!over) return "Not finished";
  const winners = players.filter(({ won }) => won).map(({ name }) => name);
  return winners.length > 0 ? `${listed(winners)} won` : "No winner";
}

/** The winner, or the first two. A game that nobody won keeps the space. */
function Winners({ players }: Pick<PastGame, "players">) {
  const winners = players.filter(({ won }) => won).slice(0, 2);
  return (
    <span class="history-winners" data-count={winners.length}>
      {winners.map(({ name, look }, seat) => (
        <Avatar
          key={name}
          seat={seat}
          name={name}
          bot={!look}
          look={look ?? { avatar: null, colour: "silver" }}
        />
      ))}
    </span>
  );
}

export function GameRows({ played }: { played: PastGame[] }) {
  return (
    <ul class="history-rows bare-list">
      {played.map((past) => {
        const { code, title, mode, began, players } = past;
        const away = players.filter(({ stood_in }) => stood_in > 0).map(({ name }) => name);
        return (
          <li key={code}>
            <Link to={gamePath(code)}>
              <Winners players={players} />
              <span class="history-row-text">
                <span>
                  <strong>{title}</strong> · {outcome(past)}
                </span>
                <span class="fine-print">
                  {clock(began)} · {mode === "pad" && "Score pad · "}
                  {listed(players.map(({ name }) => name))}
                  {away.length > 0 && ` · A bot stood in for ${listed(away)}`}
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
export function GameList({ person }: { person?: string }) {
  return (
    <Paged
      load={(older) => getGames(older, person)}
      empty="No games yet. Every game played or scored here will be kept."
    >
      {(played) =>
        byDay(played).map(([day, ofDay]) => (
          <section key={day} class="panel paper">
            <h2>{day}</h2>
            <GameRows played={ofDay} />
          </section>
        ))
      }
    </Paged>
  );
}
