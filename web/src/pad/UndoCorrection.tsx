import { undoCorrection } from "../api/pads";
import { Settling } from "../parts/Settling";
import { toast } from "../parts/Toasts";
import { useAttempt } from "../parts/useAttempt";
import type { Session } from "../session/useSession";

/** The latest correction in words, and the way back. */
export function UndoCorrection({ session }: { session: Session }) {
  const { code, corrected } = session.table;
  const { attempt } = useAttempt();
  if (!corrected) return null;
  async function undo(seq: number) {
    await session.send((tokens) => undoCorrection(code, tokens, seq));
    toast("The correction is undone.", "friendly");
  }
  return (
    <>
      <p>{corrected.told}</p>
      <Settling>
        <button
          type="button"
          class="button quiet"
          onClick={() => attempt(() => undo(corrected.seq))}
        >
          Undo
        </button>
      </Settling>
    </>
  );
}
