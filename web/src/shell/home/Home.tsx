import { useState } from "preact/hooks";
import type { GameInfo } from "../../api/types";
import { Die } from "../../parts/Die";
import { Icon } from "../Icon";
import { rememberedName, rememberName } from "../memory";
import { Link, navigate, tablePath, useTitle } from "../router";
import { LONGEST_NAME } from "../seating";
import { useAttempt } from "../useAttempt";
import { CodeForm } from "./CodeForm";
import { GameCard } from "./GameCard";
import { openAgainstBots, openForFriends } from "./newTable";
import { OpenTables } from "./OpenTables";
import "./home.css";

const NAMELESS = "Guest";

export function Home({ games }: { games: GameInfo[] }) {
  const [name, setName] = useState(rememberedName);
  const { attempt } = useAttempt();
  const goTo = (open: () => Promise<string>) =>
    attempt(async () => navigate(tablePath(await open())));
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
        <OpenTables games={games} />
        <ul class="game-cards bare-list" aria-label="Games">
          {games.map((game) => (
            <GameCard
              key={game.name}
              game={game}
              onPlayNow={() => goTo(() => openAgainstBots(game, name.trim() || NAMELESS))}
              onWithFriends={() => goTo(() => openForFriends(game))}
            />
          ))}
        </ul>
        <Link to="/odds" class="open-table panel">
          <span class="stack">
            <strong>The odds</strong>
            <span class="fine-print">Charts, a dice calculator and a card of when to stop</span>
          </span>
          <Icon name="next" />
        </Link>
      </main>
    </div>
  );
}
