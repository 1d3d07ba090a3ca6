import { useEffect, useState } from "preact/hooks";
import type { GameInfo, NightInfo, StageTable } from "../../api/types";
import { showStakesAs } from "../../parts/format";
import { Notice } from "../../parts/Notice";
import { useTitle } from "../../parts/router";
import { useAudible, useSounds } from "../../parts/useSounds";
import { Honours } from "../../session/Honours";
import { useRecap } from "../../session/useRecap";
import { Between } from "./Between";
import { Board } from "./Board";
import { Controls } from "./Controls";
import { Fit } from "./Fit";
import { Foot } from "./Foot";
import { useInvite } from "./useInvite";
import { useStage } from "./useStage";
import "./tv.css";

const AT_ONCE = 4;
const TURN_PAGE_MS = 15_000;

/** A night on a television. Nobody has to touch it. */
export function StagePage({ code, games }: { code: string; games: GameInfo[] }) {
  const audible = useAudible();
  const { night, tables, fusses, link, refusal } = useStage(code, audible);
  const invite = useInvite(code, link);
  const shown = useTurns(tables);
  useSounds(night !== null);
  useTitle("The stage");
  if (link === "gone") {
    return (
      <Notice title="No such night" wayHome>
        <p>{night ? "This night has been deleted." : "Check the link, or ask for the code."}</p>
      </Notice>
    );
  }
  showStakesAs(night?.stakes ?? "cents");
  return (
    <div class="tv felt">
      {night && shown.length > 0 && (
        <>
          <h1 class="visually-hidden">Game Night</h1>
          <main class="tv-boards" data-boards={shown.length}>
            {shown.map((table) => {
              const game = games.find(({ name }) => name === table.game);
              return (
                game && <Board key={table.code} {...{ table, game }} fuss={fusses[table.code]} />
              );
            })}
          </main>
          <Foot night={night} invite={invite} unseen={tables.length - shown.length} />
        </>
      )}
      {night && shown.length === 0 && night.room.ended && <Finale night={night} />}
      {night && shown.length === 0 && !night.room.ended && (
        <Between night={night} invite={invite} />
      )}
      <div class="tv-link" role="status">
        {link === "lost" && <p class="brass">Reconnecting… {refusal}</p>}
      </div>
      <Controls code={code} audible={audible} />
    </div>
  );
}

/** More tables than fit take turns, but a win is never missed. */
function useTurns(tables: StageTable[]): StageTable[] {
  const [page, setPage] = useState(0);
  const crowded = tables.length > AT_ONCE;
  useEffect(() => {
    if (!crowded) return;
    const timer = setInterval(() => setPage((last) => last + 1), TURN_PAGE_MS);
    return () => clearInterval(timer);
  }, [crowded]);
  if (!crowded) return tables;
  const start = (page * AT_ONCE) % tables.length;
  const wanted = [...tables.slice(start), ...tables.slice(0, start)]
    .sort((a, b) => Number(b.result.over) - Number(a.result.over))
    .slice(0, AT_ONCE);
  return tables.filter((each) => wanted.includes(each));
}

function Finale({ night }: { night: NightInfo }) {
  const { value: recap } = useRecap(night);
  return (
    <main class="tv-finale">
      <h1>What a night!</h1>
      <Fit inputs={[recap]}>{recap && <Honours recap={recap} />}</Fit>
    </main>
  );
}
