import { useEffect, useRef, useState } from "preact/hooks";
import type { Result } from "../api/types";
import { Avatar } from "../parts/Avatar";
import { points, signedMoney } from "../parts/format";
import { Icon } from "../parts/Icon";
import type { Sitter } from "../parts/looks";
import { Settling } from "../parts/Settling";
import { useMeasure } from "../parts/useMeasure";
import { WINNER_EMS, Winner } from "../parts/Winner";
import { headlineOf, isStaked, ranked, type Scoring, winningScore } from "./outcome";
import { PlayAgain } from "./PlayAgain";
import { namesAt } from "./seating";
import { useReveal } from "./useReveal";
import type { Session } from "./useSession";
import "./standings.css";

interface Props extends Scoring {
  session: Session;
  result: Result;
}

/**
 * The end of a game. Its buttons lie beside or under the table, so that the last roll is seen, and
 * then the winner takes the table's place until someone asks for it back.
 */
export function Standings({ session, result, ...scoring }: Props) {
  const { table } = session;
  const { abandoned } = table;
  const names = namesAt(table);
  const sitters = table.seats.map(
    ({ bot, look }, seat): Sitter => ({ seat, name: names[seat] ?? "", bot: Boolean(bot), look }),
  );
  const winners = abandoned ? [] : sitters.filter(({ seat }) => result.winners.includes(seat));
  const headline = abandoned
    ? "The game was abandoned"
    : headlineOf(result, names, scoring.partners);

  const onPad = table.mode === "pad";
  const revealed = useReveal({ won: winners.length > 0, beat: !onPad && !abandoned });
  const [putAway, setPutAway] = useState(false);
  const pictured = revealed && !putAway;
  const caption = abandoned ? "No result" : revealed ? "Final scores" : "Game over";
  const section = useRef<HTMLElement>(null);

  // The keyboard must not wander about under the picture.
  useEffect(() => {
    function uncover({ key }: KeyboardEvent) {
      const covered = document.activeElement?.closest(".stage, .pad-board");
      if (key === "Tab" && covered && !document.activeElement?.closest("dialog")) setPutAway(true);
    }
    addEventListener("keyup", uncover);
    return () => removeEventListener("keyup", uncover);
  }, []);

  // A pad's last entry stays in reach, as a slip of the thumb can win a game.
  // Entries that wait take its place with no news from the table, so this follows every render.
  useMeasure(section, spareLatestEntry, [{}]);

  return (
    <section ref={section} class="standings" aria-label="Standings" data-pictured={pictured}>
      {pictured && (
        <Picture
          headline={headline}
          winners={winners}
          detail={abandoned ? "" : winningScore(result, scoring)}
        />
      )}
      <div class="standings-sheet paper">
        <header>
          <h2>
            <span class={putAway ? undefined : "visually-hidden"}>{headline}</span>
            {!putAway && <span aria-hidden="true">{caption}</span>}
          </h2>
          {revealed && (
            <Settling>
              <button type="button" class="button quiet" onClick={() => setPutAway(!putAway)}>
                {putAway ? "See the result" : `See the ${onPad ? "sheet" : "table"}`}
              </button>
            </Settling>
          )}
        </header>
        {abandoned ? (
          <p class="standings-news">Nobody wins or pays.</p>
        ) : (
          <Scores result={result} sitters={sitters} {...scoring} />
        )}
        <PlayAgain session={session} />
      </div>
    </section>
  );
}

function spareLatestEntry({ style, parentElement: pad }: HTMLElement): void {
  const latest = pad?.querySelector(".pad-latest");
  if (!pad || !latest) return;
  const spared = pad.getBoundingClientRect().bottom - latest.getBoundingClientRect().top;
  style.setProperty("--spared", `${spared}px`);
}

function fillRoom({ style, clientWidth, clientHeight }: HTMLElement): void {
  const em = Math.min(clientWidth / WINNER_EMS.width, clientHeight / WINNER_EMS.height);
  style.fontSize = `${em}px`;
}

/** A screen reader has all of this from the heading and the scores. */
function Picture(props: Parameters<typeof Winner>[0]) {
  const room = useRef<HTMLDivElement>(null);
  useMeasure(room, fillRoom);
  return (
    <div ref={room} class="standings-picture" aria-hidden="true">
      <Winner {...props} />
    </div>
  );
}

function Scores(props: Scoring & { result: Result; sitters: Sitter[] }) {
  const { result, sitters, unit, lowestWins } = props;
  const staked = isStaked(result, unit);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol class="bare-list" tabIndex={0}>
      {ranked(result, lowestWins).map((seat) => {
        const [sitter, cents] = [sitters[seat], result.money[seat] ?? 0];
        return (
          <li key={seat}>
            {sitter && <Avatar {...sitter} />}
            <strong class="clipped">{sitter?.name}</strong>
            <span class="standings-mark">
              {result.winners.includes(seat) && <Icon name="crown" />}
            </span>
            {unit === "points" && <span>{points(result.scores[seat] ?? 0)}</span>}
            {staked && (
              <span class={`standings-money ${cents < 0 ? "bad" : "good"}`}>
                {signedMoney(cents)}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
