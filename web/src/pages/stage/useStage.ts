import { useRef, useState } from "preact/hooks";
import { stageFeed } from "../../api/routes";
import type { Moment, NightInfo, StageInfo, StageTable } from "../../api/types";
import { useLive } from "../../session/useLive";

/** The dice land and are read before anything is said of them. */
const PAUSE_MS = 900;
const MOMENT_MS = 3000;
const WIN_MS = 10_000;

/** What is being made much of at a table just now. */
export type Fuss = Moment | "win" | undefined;

/** The night as it is pushed, with each table's moments and its win played out one by one. */
export function useStage(code: string, sounding: boolean) {
  const [night, setNight] = useState<NightInfo | null>(null);
  const [tables, setTables] = useState<StageTable[]>([]);
  const [fusses, setFusses] = useState<Record<string, Fuss>>({});
  const heard = useRef<Record<string, { seq: number; freeAt: number }>>({});

  function makeFuss({ code }: StageTable, fuss: Fuss, start: number, end: number) {
    const show = (now: Fuss) => setFusses((all) => ({ ...all, [code]: now }));
    setTimeout(() => show(fuss), start - performance.now());
    setTimeout(() => {
      setFusses((all) => (all[code] === fuss ? { ...all, [code]: undefined } : all));
      if (fuss !== "win") return;
      setTables((all) => all.filter((each) => each.code !== code || !each.result.over));
    }, end - performance.now());
  }

  function schedule(table: StageTable) {
    const before = heard.current[table.code];
    if (before?.seq === table.seq) return;
    const soonest = performance.now() + PAUSE_MS;
    let freeAt = Math.max(soonest, before?.freeAt ?? 0);
    for (const moment of table.moments) {
      // Quick bots can outrun the stage, and old news is no news.
      if (freeAt - soonest > MOMENT_MS) break;
      makeFuss(table, moment, freeAt, freeAt + MOMENT_MS);
      freeAt += MOMENT_MS;
    }
    if (table.result.over) makeFuss(table, "win", freeAt, freeAt + WIN_MS);
    heard.current[table.code] = { seq: table.seq, freeAt };
  }

  function hear(now: StageInfo) {
    setNight(now.night);
    now.tables.forEach(schedule);
    const place = ({ code }: StageTable) =>
      now.night.ledger.games.findIndex((g) => g.code === code);
    const listed = ({ code }: StageTable) => now.tables.some((each) => each.code === code);
    setTables((old) =>
      [...old.filter((each) => each.result.over && !listed(each)), ...now.tables].sort(
        (a, b) => place(a) - place(b),
      ),
    );
  }

  return { night, tables, fusses, ...useLive(code, stageFeed(code, sounding), hear) };
}
