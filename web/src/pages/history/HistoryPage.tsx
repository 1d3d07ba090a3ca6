import { useState } from "preact/hooks";
import { forgetHouseholdToken } from "../../device/household";
import { showStakesAs } from "../../parts/format";
import { Icon } from "../../parts/Icon";
import { Loaded } from "../../parts/Loaded";
import { Link, navigate, usePath, useTitle } from "../../parts/router";
import { useAttempt } from "../../parts/useAttempt";
import { useFetched } from "../../parts/useFetched";
import { HouseholdForm } from "../../session/HouseholdForm";
import { isHousehold, leaveHousehold, personPath } from "./api";
import { GameList } from "./GameList";
import { GamePage } from "./GamePage";
import { ImportRecord } from "./ImportRecord";
import { NightList } from "./NightList";
import { PeopleList } from "./PeopleList";
import { PersonPage } from "./PersonPage";
import "./history.css";

const TABS = { Games: "/history", Nights: "/history/nights", People: "/history/people" };

export function HistoryPage() {
  const path = usePath().replace(/\/$/, "");
  const code = /^\/history\/games\/([a-z0-9]+)$/i.exec(path)?.[1]?.toUpperCase();
  // A game's own code opens its sheet, so a guest can print it.
  if (code) return <GamePage key={code} code={code} />;
  return <ForTheHousehold path={path} />;
}

function ForTheHousehold({ path }: { path: string }) {
  const [entries, setEntries] = useState(0);
  const admitted = useFetched(isHousehold, [entries]);
  const { attempt } = useAttempt();
  const askAgain = () => setEntries((before) => before + 1);
  const tab = path.startsWith(personPath("")) ? TABS.People : path;
  showStakesAs("cents");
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
                <Section path={path} />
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

function Section({ path }: { path: string }) {
  if (path === TABS.Nights) return <NightList />;
  if (path === TABS.People) return <PeopleList />;
  if (path.startsWith(personPath(""))) {
    return <PersonPage key={path} id={path.slice(personPath("").length)} />;
  }
  return (
    <>
      <ImportRecord />
      <GameList />
    </>
  );
}

function Door({ onOpen }: { onOpen: () => void }) {
  return (
    <section class="history-door panel paper stack">
      <h2>For the household</h2>
      <p>
        Past games are private. The code is in the window that runs Game Night, and this device
        needs it only once.
      </p>
      <HouseholdForm verb="Open" onEntered={onOpen} />
    </section>
  );
}
