import { useState } from "preact/hooks";
import type { GameInfo } from "../../api/types";
import { rememberedName, rememberName, tonight } from "../../device/memory";
import { Die } from "../../parts/Die";
import { DisplayButton } from "../../parts/DisplayButton";
import { Icon } from "../../parts/Icon";
import { NEW_NIGHT, nightPath, tablePath } from "../../parts/paths";
import { Link, navigate, useTitle } from "../../parts/router";
import { useAttempt } from "../../parts/useAttempt";
import { GameFinder } from "../../rules/GameFinder";
import { NAMELESS, openAgainstBots, openForFriends } from "../../session/newTable";
import { LONGEST_NAME } from "../../session/seating";
import { CodeForm } from "./CodeForm";
import { GameCard } from "./GameCard";
import { OpenTables } from "./OpenTables";
import "./home.css";

export function Home({ games }: { games: GameInfo[] }) {
  const [name, setName] = useState(rememberedName);
  const { attempt } = useAttempt();
  const goTo = (open: () => Promise<string>) =>
    attempt(async () => navigate(tablePath(await open())));
  const night = tonight();
  const newNight = (
    <Door to={NEW_NIGHT} title="Start a night" about="Many games, and everyone scans once" />
  );
  useTitle(null);
  return (
    <div class="page felt">
      <header class="masthead wood">
        <span class="masthead-dice" aria-hidden="true">
          <Die face={5} />
          <Die face={1} />
        </span>
        <div>
          <h1>Game Night</h1>
          <p class="muted">Pull up a chair.</p>
        </div>
        <DisplayButton />
      </header>
      <main class="home">
        <div class="home-desk panel">
          <label class="field">
            Your name
            <input
              value={name}
              placeholder={NAMELESS}
              maxLength={LONGEST_NAME}
              autocomplete="given-name"
              onInput={({ currentTarget }) => {
                setName(currentTarget.value);
                rememberName(currentTarget.value);
              }}
            />
          </label>
          <CodeForm />
        </div>
        {night ? (
          <Door
            to={nightPath(night)}
            title="Back to our night"
            about="The next game, and who is ahead"
          />
        ) : (
          newNight
        )}
        <OpenTables games={games} />
        <GameFinder games={games}>
          {(found, unknown) => (
            <ul class="game-cards bare-list" aria-label="Games">
              {found.map((each) => (
                <GameCard
                  key={`${each.game.name} ${each.preset}`}
                  found={each}
                  unknown={unknown}
                  onPlayNow={({ game, preset }) =>
                    goTo(() => openAgainstBots(game, name.trim() || NAMELESS, preset))
                  }
                  onWithFriends={({ game, preset }) =>
                    goTo(() => openForFriends(game, name.trim(), preset))
                  }
                />
              ))}
            </ul>
          )}
        </GameFinder>
        {night && newNight}
        <Door
          to="/history"
          title="History"
          about="Past nights and games, and how everyone has done"
        />
        <Door
          to="/odds"
          title="The odds"
          about="Charts, a dice calculator and a card of when to stop"
        />
      </main>
    </div>
  );
}

function Door({ to, title, about }: Record<"to" | "title" | "about", string>) {
  return (
    <Link to={to} class="open-table panel">
      <span class="stack">
        <strong>{title}</strong>
        <span class="fine-print">{about}</span>
      </span>
      <Icon name="next" />
    </Link>
  );
}
