import { getSheet } from "../../api/routes";
import type { Snapshot } from "../../api/types";
import { Dialog } from "../../parts/Dialog";
import { SheetTable } from "../../parts/SheetTable";
import { Loaded } from "../Loaded";
import { useFetched } from "../useFetched";

export function SheetDialog({ table, onClose }: { table: Snapshot; onClose: () => void }) {
  const fetched = useFetched(() => getSheet(table.code), [table.seq]);
  return (
    <Dialog title="Score sheet" onClose={onClose}>
      <Loaded from={fetched}>{(sheet) => <SheetTable sheet={sheet} />}</Loaded>
    </Dialog>
  );
}
