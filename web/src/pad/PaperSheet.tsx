import { useLayoutEffect, useRef } from "preact/hooks";
import { persistently } from "../api/http";
import { getSheet } from "../api/routes";
import type { Snapshot } from "../api/types";
import { Loaded } from "../parts/Loaded";
import { SheetTable } from "../parts/SheetTable";
import { useFetched } from "../parts/useFetched";

/** The sheet, open at its latest line. */
export function PaperSheet({ table }: { table: Snapshot }) {
  const fetched = useFetched(() => persistently(() => getSheet(table.code)), [table.seq]);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const sheet = holder.current?.firstElementChild;
    sheet?.scrollTo({ top: sheet.scrollHeight });
  }, [fetched.value]);
  return (
    <div class="pad-sheet paper" ref={holder}>
      <Loaded from={fetched}>{(sheet) => <SheetTable sheet={sheet} />}</Loaded>
    </div>
  );
}
