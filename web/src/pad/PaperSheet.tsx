import { useLayoutEffect, useRef } from "preact/hooks";
import { persistently } from "../api/http";
import { getSheet } from "../api/routes";
import type { Snapshot } from "../api/types";
import { Loaded } from "../parts/Loaded";
import { SheetTable } from "../parts/SheetTable";
import { useFetched } from "../parts/useFetched";

/** The sheet, open at its latest line. */
export function PaperSheet({ table }: { table: Snapshot }) {
  const fetched = useFetched(
    () => persistently(() => getSheet(table.code)),
    [table.seq, table.room.stakes],
  );
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const sheet = holder.current?.querySelector("section");
    if (!sheet) return;
    // An observer reports once at the start, and again whenever the form takes more room.
    const observer = new ResizeObserver(() => sheet.scrollTo({ top: sheet.scrollHeight }));
    observer.observe(sheet);
    return () => observer.disconnect();
  }, [fetched.value]);
  return (
    <div class="pad-sheet paper" ref={holder}>
      <Loaded from={fetched}>{(sheet) => <SheetTable sheet={sheet} />}</Loaded>
    </div>
  );
}
