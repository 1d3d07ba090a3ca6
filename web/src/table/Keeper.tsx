import { useState } from "preact/hooks";
import { waitingAt } from "../device/outbox";
import { Loaded } from "../parts/Loaded";
import { Settling } from "../parts/Settling";
import { useAttempt } from "../parts/useAttempt";
import { useFetched } from "../parts/useFetched";
import type { Session } from "../session/useSession";

/** Hands a night's pad to someone who has a phone, or back to the host. */
export function Keeper({ session, onClose }: { session: Session; onClose: () => void }) {
  const { code, keeper } = session.table;
  const fetched = useFetched(session.people, []);
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);
  if (waitingAt(code).length > 0) {
    return <p>Some entries are still waiting. The pad can move once they are on the sheet.</p>;
  }
  const handTo = (person: string | null) =>
    attempt(() => session.act({ type: "set_keeper", person }).then(onClose));
  return (
    <div class="stack">
      <p>The scorekeeper makes the entries, on their own phone. The host can take the pad back.</p>
      <Loaded from={fetched}>
        {(people) => (
          <Settling>
            <div class="button-row">
              {people
                .filter(({ has_device, gone, host }) => has_device && (host || !gone))
                .map(({ id, name, host }) => (
                  <button
                    key={id}
                    type="button"
                    class={(keeper ? id === keeper : host) ? "button primary" : "button"}
                    aria-pressed={keeper ? id === keeper : host}
                    onClick={() => handTo(host ? null : id)}
                  >
                    {name}
                  </button>
                ))}
            </div>
          </Settling>
        )}
      </Loaded>
      <p class="bad" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}
