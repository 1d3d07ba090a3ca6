import { useState } from "preact/hooks";
import { waitingAt } from "../../api/outbox";
import { clients } from "../../games/registry";
import { Settling } from "../../parts/Settling";
import { useAttempt } from "../useAttempt";
import type { Session } from "./useSession";

const ON_A_PAD = "The game is scored as it stands. To play on after all, remove the last entry.";

export function StopGame({ session, onClose }: { session: Session; onClose: () => void }) {
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);
  const words = clients[session.table.game]?.stop;
  const stop = () => attempt(() => session.move(null, "stop").then(onClose));
  if (waitingAt(session.table.code).length > 0) {
    return <p>Some entries are still waiting. The game can end once they are on the sheet.</p>;
  }
  return (
    <div class="stack">
      <p>{session.table.mode === "pad" ? ON_A_PAD : words?.warning}</p>
      <Settling>
        <div class="button-row">
          <button type="button" class="button danger" onClick={stop}>
            {words?.label}
          </button>
          <button type="button" class="button primary" onClick={onClose}>
            Keep playing
          </button>
        </div>
      </Settling>
      <p class="bad" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}
