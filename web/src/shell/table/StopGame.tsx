import { useState } from "preact/hooks";
import { clients } from "../../games/registry";
import { Settling } from "../../parts/Settling";
import { useAttempt } from "../useAttempt";
import type { Session } from "./useSession";

export function StopGame({ session, onClose }: { session: Session; onClose: () => void }) {
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);
  const words = clients[session.table.game]?.stop;
  const stop = () => attempt(() => session.move(null, "stop").then(onClose));
  return (
    <div class="stack">
      <p>{words?.warning}</p>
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
