import { useState } from "preact/hooks";
import { getOutline, getPosition } from "../../api/coach";
import { getTable } from "../../api/routes";
import type { GameInfo, Outline, Snapshot } from "../../api/types";
import { clients } from "../../games/registry";
import type { GameClient } from "../../games/screen";
import { showStakesAs } from "../../parts/format";
import { Icon } from "../../parts/Icon";
import { Notice } from "../../parts/Notice";
import { tablePath } from "../../parts/paths";
import { Link, useTitle } from "../../parts/router";
import { useFetched } from "../../parts/useFetched";
import { namesAt } from "../../session/seating";
import { Picture } from "./Picture";
import type { Review } from "./review";
import { Stepper } from "./Stepper";
import { Summary } from "./Summary";
import { useFindings } from "./useFindings";
import "./review.css";

export function ReviewPage({ code, games }: { code: string; games: GameInfo[] }) {
  const { value, problem } = useFetched(
    () => Promise.all([getTable(code, []), getOutline(code)]),
    [code],
  );
  useTitle(`Review ${code}`);
  if (!value && !problem) return <div class="page felt" />;
  const client = value && clients[value[0].game];
  const game = games.find(({ name }) => name === value?.[0].game);
  if (!value || !game || !(client || value[0].mode === "pad")) {
    return (
      <Notice title="No review">
        <p>{problem ?? "Game Night may have been updated. Reload the page."}</p>
        <Link to={tablePath(code)} class="button primary">
          Back to the table
        </Link>
      </Notice>
    );
  }
  const [table, outline] = value;
  showStakesAs(table.room.stakes);
  return <Reviewing {...{ table, outline, client, game }} />;
}

interface Props {
  table: Snapshot;
  outline: Outline;
  client: GameClient<unknown> | undefined;
  game: GameInfo;
}

/** A wide screen shows the replay and the summary together, and a phone one at a time. */
function Reviewing({ table, outline, client, game }: Props) {
  const advised = outline.unit !== null;
  const [at, goTo] = useState(0);
  const [tab, setTab] = useState(advised ? "Summary" : "Replay");
  const findings = useFindings(table.code, outline);
  // A pad's entry is no decision, so its sheet is shown with the entry on it.
  const seen = table.mode === "pad" ? Math.min(at + 1, outline.moments.length - 1) : at;
  const shown = useFetched(async () => ({ at, ...(await getPosition(table.code, seen)) }), [at]);
  const review: Review = {
    ...outline,
    game,
    ...findings,
    table,
    client,
    names: namesAt(table),
    at,
    goTo,
  };

  function replay(moment: number) {
    goTo(moment);
    setTab("Replay");
  }

  return (
    <div class="frame felt">
      <header class="top-bar wood">
        <Link to={tablePath(table.code)} class="button quiet icon" label="Back to the table">
          <Icon name="back" />
        </Link>
        <div class="top-bar-title">
          <h1 class="clipped">Review</h1>
          <p class="clipped muted">
            {table.title} <span class="table-code">{table.code}</span>
          </p>
        </div>
        {advised &&
          ["Summary", "Replay"].map((name) => (
            <button
              key={name}
              type="button"
              class="button quiet review-tab"
              aria-pressed={tab === name}
              onClick={() => setTab(name)}
            >
              {name}
            </button>
          ))}
      </header>
      <main class="review" data-tab={tab}>
        <Picture review={review} position={shown.value} problem={shown.problem} />
        <Stepper review={review} view={shown.value?.at === at ? shown.value.view : undefined} />
        {advised && <Summary review={review} onReplay={replay} />}
      </main>
    </div>
  );
}
