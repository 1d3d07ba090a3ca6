import { getGames } from "../api/routes";
import { Home } from "../pages/home/Home";
import { showStakesAs } from "../parts/format";
import { Lazy } from "../parts/Lazy";
import { Notice } from "../parts/Notice";
import { learnPath } from "../parts/paths";
import { usePath } from "../parts/router";
import { Toasts } from "../parts/Toasts";
import { useFetched } from "../parts/useFetched";
import { AtTable } from "../table/AtTable";
import { TablePage } from "../table/TablePage";
import { Unsent } from "./Unsent";

export function App() {
  return (
    <>
      <Unsent />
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
      <Lazy key={path} load={() => import("../pages/odds/OddsPage")}>
        {({ OddsPage }) => <OddsPage games={games} />}
      </Lazy>
    );
  }
  const named = path.replace(/\/$/, "").toLowerCase();
  const padGame = games.find(
    ({ name, modes }) => named === `/pad/${name}` && modes.includes("pad"),
  );
  if (padGame) {
    return (
      <Lazy key={path} load={() => import("../pad/NewPad")}>
        {({ NewPad }) => <NewPad game={padGame} />}
      </Lazy>
    );
  }
  const taught = games.find(({ name }) => named === learnPath(name));
  if (taught) {
    return (
      <Lazy key={path} load={() => import("../pages/learn/LearnPage")}>
        {({ LearnPage }) => <LearnPage game={taught} />}
      </Lazy>
    );
  }
  const staged = /^\/n\/([a-z0-9]+)\/stage\/?$/i.exec(path)?.[1]?.toUpperCase();
  if (staged) {
    return (
      <Lazy key={path} load={() => import("../pages/stage/StagePage")}>
        {({ StagePage }) => <StagePage code={staged} games={games} />}
      </Lazy>
    );
  }
  if (/^\/history(\/|$)/.test(path)) {
    return (
      <Lazy key="history" load={() => import("../pages/history/HistoryPage")}>
        {({ HistoryPage }) => <HistoryPage />}
      </Lazy>
    );
  }
  const night = /^\/n\/([a-z0-9]+)\/?$/i.exec(path)?.[1]?.toUpperCase();
  if (night) {
    return (
      <Lazy key={path} load={() => import("../pages/night/NightPage")}>
        {({ NightPage }) => <NightPage code={night} games={games} />}
      </Lazy>
    );
  }
  const [, typed, part] = /^\/t\/([a-z0-9]+)(?:\/(review|night))?\/?$/i.exec(path) ?? [];
  const code = typed?.toUpperCase();
  if (part === "night" || /^\/n\/?$/.test(path)) {
    return (
      <Lazy key={path} load={() => import("../pages/night/NewNight")}>
        {({ NewNight }) => <NewNight table={code} />}
      </Lazy>
    );
  }
  if (code && part) {
    return (
      <AtTable key={path} code={code}>
        {() => (
          <Lazy load={() => import("../pages/review/ReviewPage")}>
            {({ ReviewPage }) => <ReviewPage code={code} games={games} />}
          </Lazy>
        )}
      </AtTable>
    );
  }
  if (code) return <TablePage key={code} code={code} games={games} />;
  return (
    <Notice title="Nothing here" wayHome>
      <p>This address is not a table's. Check the link, or type the table's code at home.</p>
    </Notice>
  );
}
