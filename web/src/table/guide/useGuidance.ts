import { useEffect, useState } from "preact/hooks";
import type { Guidance } from "../../api/types";
import { useAfter } from "../../parts/useAfter";
import type { Session } from "../../session/useSession";

/** For so long, the last words stay up while the next are fetched, and so do not blink. */
const STALE_SECONDS = 1;

/**
 * What the guide says to a seat, or to nobody for null. It is fetched as each position arrives,
 * so no tap waits for it. `current` is null until then, and if the guide cannot be reached.
 */
export function useGuidance(session: Session, seat: number | null, position: string) {
  const { seq } = session.table;
  const [heard, setHeard] = useState<{ seat: number; position: string; said: Guidance } | null>(
    null,
  );
  useEffect(() => {
    if (seat === null) return setHeard(null);
    let wanted = true;
    session.guide(seat).then(
      ({ seq: of, guidance: said }) => {
        if (wanted && of === seq) setHeard(said && { seat, position, said });
      },
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [seat, seq, position]);

  const overdue = useAfter(STALE_SECONDS, position);
  const own = heard?.seat === seat ? heard : null;
  const current = own?.position === position ? own.said : null;
  const meanwhile = overdue ? "Waiting for the table…" : (own?.said.now ?? "");
  return { current, now: current?.now ?? meanwhile };
}
