import { useState } from "preact/hooks";
import type { GameInfo } from "../api/types";
import { AtTable } from "../night/AtTable";
import { Loaded } from "../parts/Loaded";
import { useFetched } from "../parts/useFetched";
import { Icon } from "../shell/Icon";
import { Link, navigate, usePath, useTitle } from "../shell/router";
import { useAttempt } from "../shell/useAttempt";
import { enterHousehold, isHousehold, leaveHousehold } from "./api";
import { GamePage } from "./GamePage";
import { forgetHouseholdToken } from "./household";
import { ImportRecord } from "./ImportRecord";
import { GameList, NightList, PeopleList } from "./Lists";
import { PersonPage } from "./PersonPage";
import "./history.css";

const TABS = { Games: "/history", Nights: "/history/nights", People: "/history/people" };

export function HistoryPage({ games }: { games: GameInfo[] }) {
  const path = usePath().replace(/\/$/, "");
  const code = /^\/history\/games\/([a-z0-9]+)$/i.exec(path)?.[1]?.toUpperCase();
  // A game's own code opens its sheet, so a guest can print it.
  if (code) {
    return (
      <AtTable key={code} code={code}>
        {() => <GamePage code={code} games={games} />}
      </AtTable>
    );
  }
  return <ForTheHousehold path={path} games={games} />;
}

function ForTheHousehold({ path, games }: { path: string; games: GameInfo[] }) {
  const [entries, setEntries] = useState(0);
  const admitted = useFetched(isHousehold, [entries]);
  const { attempt } = useAttempt();
  const askAgain = () => setEntries((before) => before + 1);
  const tab = path === "/history/person" ? TABS.People : path;
  useTitle("History");

  async function lock() {
    await leaveHousehold();
    forgetHouseholdToken();
    askAgain();
  }

  return (
    <div class="history page felt">
      <header class="history-head wood">
        <Link to="/" class="button quiet icon" label="Home">
          <Icon name="home" />
        </Link>
        <h1>History</h1>
        {admitted.value && (
          <nav class="button-row" aria-label="History">
            {Object.entries(TABS).map(([name, to]) => (
              <button
                key={to}
                type="button"
                class={to === tab ? "button primary" : "button quiet"}
                aria-current={to === tab}
                onClick={() => to === path || navigate(to)}
              >
                {name}
              </button>
            ))}
          </nav>
        )}
      </header>
      <main class="history-body stack">
        <Loaded from={admitted}>
          {(inside) =>
            inside ? (
              <>
                <Section path={path} games={games} />
                <button
                  type="button"
                  class="button quiet history-lock"
                  onClick={() => attempt(lock)}
                >
                  Lock History on this device
                </button>
              </>
            ) : (
              <Door onOpen={askAgain} />
            )
          }
        </Loaded>
      </main>
    </div>
  );
}

function Section({ path, games }: { path: string; games: GameInfo[] }) {
  if (path === TABS.Nights) return <NightList games={games} />;
  if (path === TABS.People) return <PeopleList />;
  if (path === "/history/person") {
    const name = new URLSearchParams(location.search).get("name") ?? "";
    return <PersonPage key={name} name={name} games={games} />;
  }
  return (
    <>
      <ImportRecord />
      <GameList games={games} />
    </>
  );
}

function Door({ onOpen }: { onOpen: () => void }) {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);

  async function submit(event: Event) {
    event.preventDefault();
    if (await attempt(() => enterHousehold(code))) onOpen();
  }

  return (
    <form class="history-door panel paper stack" onSubmit={submit}>
      <h2>For the household</h2>
      <p>
        Past games are private. The code is in the window that runs Game Night, and this device
        needs it only once.
      </p>
      <div class="one-line-form">
        <label class="field">
          Household code
          <input
            class="table-code"
            value={code}
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary">
          Open
        </button>
      </div>
      <p class="bad" aria-live="polite">
        {problem}
      </p>
    </form>
  );
}
