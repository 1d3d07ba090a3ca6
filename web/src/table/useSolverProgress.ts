import { useEffect, useState } from "preact/hooks";
import { getSolved } from "../api/coach";
import type { Snapshot } from "../api/types";

const BETWEEN_ASKS_MS = 700;

/** How much of the table's rules the coach has solved, or null if nobody is waiting on that. */
export function useSolverProgress(table: Snapshot | undefined): number | null {
  const [share, setShare] = useState<number | null>(null);
  const matters = table?.settings.hints || table?.seats.some(({ bot }) => bot === "expert");
  const code = matters && table?.mode === "table" && table.status === "playing" ? table.code : null;
  useEffect(() => {
    if (!code) return;
    let timer: number | undefined;
    let wanted = true;
    async function ask(at: string) {
      const done = await getSolved(at).catch(() => 1);
      if (!wanted) return;
      // Rules that were solved before go straight from 0 to 1, and are not worth a word.
      setShare(done > 0 && done < 1 ? done : null);
      if (done < 1) timer = window.setTimeout(ask, BETWEEN_ASKS_MS, at);
    }
    ask(code);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [code]);
  return code ? share : null;
}
