import { getSheet } from "../../api/routes";
import type { Snapshot } from "../../api/types";
import { Dialog } from "../../parts/Dialog";
import { SheetTable } from "../../parts/SheetTable";
import { Loaded } from "../Loaded";
import { useFetched } from "../useFetched";

export function LiveSheet({ table }: { table: Snapshot }) {
  const fetched = useFetched(() => getSheet(table.code), [table.seq]);
  return <Loaded from={fetched}>{(sheet) => <SheetTable sheet={sheet} />}</Loaded>;
}

export function SheetDialog({ table, onClose }: { table: Snapshot; onClose: () => void }) {
  return (
    <Dialog title="Score sheet" onClose={onClose}>
      <LiveSheet table={table} />
    </Dialog>
  );
}
