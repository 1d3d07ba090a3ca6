/** The ways into a lesson. From a table's or a night's page, the lesson leads back there. */

import { getLessonTitles } from "../api/lessons";
import type { GameInfo } from "../api/types";
import { Icon } from "../parts/Icon";
import { learnPath } from "../parts/paths";
import { Link } from "../parts/router";
import { useFetched } from "../parts/useFetched";
import "./lessonLinks.css";

/** Empty for a game that has no lessons, and until the server has said. */
export function useLessonTitles(game: GameInfo): string[] {
  return useFetched(getLessonTitles, []).value?.[game.name] ?? [];
}

export function lessonPath(game: GameInfo): string {
  const [, kind, code] = /^\/([tn])\/([a-z0-9]+)/i.exec(location.pathname) ?? [];
  const from = code ? `?${kind === "n" ? "night" : "table"}=${code.toUpperCase()}` : "";
  return learnPath(game.name) + from;
}

/** An invitation to one game's lessons. `note` is a further line of small print. */
export function LessonOffer({ game, note }: { game: GameInfo; note?: string }) {
  const titles = useLessonTitles(game);
  if (titles.length === 0) return null;
  const length = titles.length > 1 ? `${titles.length} short lessons.` : "About three minutes.";
  return (
    <Link to={lessonPath(game)} class="button lesson-offer">
      <span>
        Learn {game.title} by playing{" "}
        <small>
          {length} {note}
        </small>
      </span>
      <Icon name="next" />
    </Link>
  );
}

/** A panel for a page where people wait, with a link for each game that has lessons. */
export function LessonPanel({ games }: { games: GameInfo[] }) {
  const titles = useFetched(getLessonTitles, []).value;
  const taught = games.filter(({ name }) => titles?.[name]);
  if (taught.length === 0) return null;
  return (
    <section class="panel paper stack" aria-label="Lessons">
      <h2>New to a game?</h2>
      <p class="fine-print">Learn it while you wait. You are called when your game starts.</p>
      <div class="button-row">
        {taught.map((game) => (
          <Link key={game.name} to={lessonPath(game)} class="button" label={`Learn ${game.title}`}>
            {game.title}
          </Link>
        ))}
      </div>
    </section>
  );
}
