import { useState } from "preact/hooks";
import { getTable } from "../api/routes";
import type { Snapshot } from "../api/types";
import { keptNight } from "../shell/memory";
import { AnswerKnock } from "../shell/table/Knocks";
import { usePolled } from "./usePolled";

/** Between games the host is here, and not at the table where people ask for their seats back. */
export function LatestKnocks({ night, code }: { night: string; code: string }) {
  const [table, setTable] = useState<Snapshot | null>(null);
  const { tokens } = keptNight(night);
  usePolled(() => getTable(code, tokens).then(setTable));
  return (
    <div class="asks" aria-live="polite">
      {table && <AnswerKnock table={table} tokens={tokens} />}
    </div>
  );
}
