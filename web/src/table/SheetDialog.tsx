import { getSheet } from "../api/routes";
import type { Snapshot } from "../api/types";
import { clients } from "../games/registry";
import { Dialog } from "../parts/Dialog";
import { Loaded } from "../parts/Loaded";
import { lastHand } from "../parts/lastHand";
import { SheetTable } from "../parts/SheetTable";
import { useFetched } from "../parts/useFetched";
import { namesAt } from "../session/seating";

export function LiveSheet({ table }: { table: Snapshot }) {
  const Own = clients[table.game]?.Sheet;
  return Own ? <Own view={table.view} names={namesAt(table)} /> : <PlainSheet table={table} />;
}

function PlainSheet({ table }: { table: Snapshot }) {
  const fetched = useFetched(() => getSheet(table.code), [table.seq, table.room.stakes]);
  return <Loaded from={fetched}>{(sheet) => <SheetTable sheet={sheet} />}</Loaded>;
}

export function SheetDialog({ table, onClose }: { table: Snapshot; onClose: () => void }) {
  const last = lastHand();
  const footer = last && (
    <button
      type="button"
      class="button"
      onClick={() => {
        onClose();
        last.reopen();
      }}
    >
      {last.label}
    </button>
  );
  return (
    <Dialog title="Score sheet" onClose={onClose} footer={footer}>
      <LiveSheet table={table} />
    </Dialog>
  );
}
