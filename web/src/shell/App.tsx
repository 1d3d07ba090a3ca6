import { getGames } from "../api/routes";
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
  const [, typed, review] = /^\/t\/([a-z0-9]+)(\/review)?\/?$/i.exec(path) ?? [];
  const code = typed?.toUpperCase();
  if (code && review) {
    return (
      <Lazy key={path} load={() => import("../review/ReviewPage")}>
        {({ ReviewPage }) => <ReviewPage code={code} games={games} />}
      </Lazy>
    );
  }
  if (code) return <TablePage key={code} code={code} games={games} />;
  return (
    <Notice title="Nothing here" wayHome>
      <p>This address is not a table's. Check the link, or type the table's code at home.</p>
    </Notice>
  );
}
