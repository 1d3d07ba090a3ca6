import { getGames } from "../api/routes";
import { AtTable } from "../night/AtTable";
import { showStakesAs } from "../parts/format";
import { useFetched } from "../parts/useFetched";
import { Home } from "./home/Home";
import { Lazy } from "./Lazy";
import { Notice } from "./Notice";
import { usePath } from "./router";
import { Toasts } from "./Toasts";
import { TablePage } from "./table/TablePage";

export function App() {
  return (
    <>
      <Page />
      <Toasts />
    </>
  );
}

function Page() {
  const path = usePath();
  const { value: games, problem } = useFetched(getGames, []);
  // A night's pages say otherwise when they render.
  showStakesAs("cents");
  if (problem) {
    return (
      <Notice title="No answer">
        <p>{problem}</p>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          Try again
        </button>
      </Notice>
    );
  }
  if (!games) return <div class="page felt" />;
  if (path === "/") return <Home games={games} />;
  if (/^\/odds\/?$/.test(path)) {
    return (
      <Lazy key={path} load={() => import("../odds/OddsPage")}>
        {({ OddsPage }) => <OddsPage games={games} />}
      </Lazy>
    );
  }
  const padGame = games.find(({ name }) => path.replace(/\/$/, "") === `/pad/${name}`);
  if (padGame) {
    return (
      <Lazy key={path} load={() => import("../pad/NewPad")}>
        {({ NewPad }) => <NewPad game={padGame} />}
      </Lazy>
    );
  }
  if (/^\/history(\/|$)/.test(path)) {
    return (
      <Lazy key="history" load={() => import("../history/HistoryPage")}>
        {({ HistoryPage }) => <HistoryPage games={games} />}
      </Lazy>
    );
  }
  const night = /^\/n\/([a-z0-9]+)\/?$/i.exec(path)?.[1]?.toUpperCase();
  if (night) {
    return (
      <Lazy key={path} load={() => import("../night/NightPage")}>
        {({ NightPage }) => <NightPage code={night} games={games} />}
      </Lazy>
    );
  }
  const [, typed, part] = /^\/t\/([a-z0-9]+)(?:\/(review|night))?\/?$/i.exec(path) ?? [];
  const code = typed?.toUpperCase();
  if (part === "night" || /^\/n\/?$/.test(path)) {
    return (
      <Lazy key={path} load={() => import("../night/NewNight")}>
        {({ NewNight }) => <NewNight games={games} table={code} />}
      </Lazy>
    );
  }
  if (code && part) {
    return (
      <AtTable key={path} code={code}>
        {() => (
          <Lazy load={() => import("../review/ReviewPage")}>
            {({ ReviewPage }) => <ReviewPage code={code} games={games} />}
          </Lazy>
        )}
      </AtTable>
    );
  }
  if (code) {
    return (
      <AtTable key={code} code={code} follows>
        {() => <TablePage code={code} games={games} />}
      </AtTable>
    );
  }
  return (
    <Notice title="Nothing here" wayHome>
      <p>This address is not a table's. Check the link, or type the table's code at home.</p>
    </Notice>
  );
}
