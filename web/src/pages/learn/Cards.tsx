/** What is shown before and after a lesson. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameInfo } from "../../api/types";
import { clients } from "../../games/registry";
import { tablePath } from "../../parts/paths";
import { Link, navigate } from "../../parts/router";
import { Settling } from "../../parts/Settling";
import { useAttempt } from "../../parts/useAttempt";
import { NAMELESS, openAgainstBots } from "../../session/newTable";
import type { Difference } from "./differences";
import type { Origin } from "./origin";

interface Props {
  game: GameInfo;
  titles: string[];
  number: number;
  changed: Difference[];
  onBegin: (number: number) => void;
}

export function Opening({ onSkip, ...props }: Props & { onSkip: () => void }) {
  const { game, titles, changed, onBegin } = props;
  const buttons = (
    <>
      <button type="button" class="button quiet" onClick={onSkip}>
        Skip
      </button>
      <button type="button" class="button primary" data-pointed onClick={() => onBegin(0)}>
        Start the lesson
      </button>
    </>
  );
  return (
    <Card game={game} heading={`Learn ${game.title}`} buttons={buttons}>
      <Differences changed={changed} />
      {titles.length > 1 && <p>Take these short lessons in order, or pick one.</p>}
      <Contents {...props} />
    </Card>
  );
}

interface ClosingProps extends Props {
  recap: string[];
  origin: Origin;
  onAgain: () => void;
}

export function Closing({ recap, origin, onAgain, ...props }: ClosingProps) {
  const { game, titles, number, changed, onBegin } = props;
  const { attempt } = useAttempt();
  const next = titles[number + 1];
  const kind = next ? "button" : "button primary";
  const play = () =>
    attempt(async () => navigate(tablePath(await openAgainstBots(game, origin.name || NAMELESS))));
  const buttons = (
    <>
      {next && (
        <button
          type="button"
          class="button primary"
          data-pointed
          onClick={() => onBegin(number + 1)}
        >
          Next lesson: {next}
        </button>
      )}
      {origin.back ? (
        <Link to={origin.back.path} class={kind}>
          {origin.back.label}
        </Link>
      ) : (
        <button type="button" class={kind} onClick={play}>
          Play a real game
        </button>
      )}
    </>
  );
  return (
    <Card game={game} heading={next ? "Nicely done!" : "You’re ready to play!"} buttons={buttons}>
      <ul class="lesson-recap">
        {recap.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <Differences changed={changed} />
      {!next && <p class="fine-print">At the table, turn on “I’m new” for help as you go.</p>}
      <div class="button-row">
        <button type="button" class="button quiet" onClick={onAgain}>
          {titles.length > 1 ? "All lessons" : "Start again"}
        </button>
        {!origin.back && (
          <Link to="/" class="button quiet">
            All games
          </Link>
        )}
      </div>
    </Card>
  );
}

interface CardProps {
  game: GameInfo;
  heading: string;
  buttons: ComponentChildren;
  children: ComponentChildren;
}

function Card({ game, heading, buttons, children }: CardProps) {
  const Emblem = clients[game.name]?.Emblem;
  const top = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => top.current?.focus(), []);
  return (
    <section class="lesson-card panel paper">
      <Settling>
        <div class="lesson-card-body stack">
          <header>
            <div class="lesson-emblem felt" aria-hidden="true">
              {Emblem && <Emblem />}
            </div>
            <h1 ref={top} tabIndex={-1}>
              {heading}
            </h1>
          </header>
          {children}
        </div>
        <footer class="button-row">{buttons}</footer>
      </Settling>
    </section>
  );
}

function Contents({ titles, onBegin }: Props) {
  if (titles.length < 2) return null;
  return (
    <ol class="lesson-contents bare-list">
      {titles.map((title, number) => (
        <li key={title}>
          <button type="button" class="button" onClick={() => onBegin(number)}>
            <b class="brass">{number + 1}</b> {title}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** In letters, on a small phone. */
const FITS_A_COLUMN = 40;

function Differences({ changed }: { changed: Difference[] }) {
  if (changed.length === 0) return null;
  return (
    <table class="lesson-differences">
      <caption>Your table’s house rules differ from the lesson’s.</caption>
      <thead>
        <tr>
          <td />
          <th scope="col">Lesson</th>
          <th scope="col">Your table</th>
        </tr>
      </thead>
      <tbody>
        {changed.map(({ key, title, lesson, table }) =>
          Math.max(lesson.length, table.length) > FITS_A_COLUMN ? (
            <tr key={key}>
              <td colSpan={3}>
                <p>
                  {title} in the lesson: {lesson}
                </p>
                <p>
                  At your table: <strong>{table}</strong>
                </p>
              </td>
            </tr>
          ) : (
            <tr key={key}>
              <th scope="row">{title}</th>
              <td>{lesson}</td>
              <td>
                <strong>{table}</strong>
              </td>
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}
