import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../api/live";
import { sendMoveOnce } from "../api/routes";
import { notePadOnScreen, Outbox, RETRY_MS, type Waiting } from "../device/outbox";
import { clearToast, toast } from "../parts/Toasts";
import type { Session } from "../session/useSession";

export interface PadOutbox extends Pick<Outbox, "waiting" | "resend" | "discard"> {
  /** False if the entry was refused on the spot, so that the form still holds it. */
  enter: (move: string) => Promise<boolean>;
}

/** Shows a pad's outbox, and keeps trying to empty it. */
export function useOutbox(session: Session, link: Link): PadOutbox {
  const { code } = session.table;
  const latest = useRef(session);
  latest.current = session;
  const [, redraw] = useState({});
  const send = ({ id, move }: Waiting) =>
    latest.current.send((tokens) => sendMoveOnce(code, tokens, { id, move }));
  const [outbox] = useState(() => new Outbox(code, send, () => redraw({})));
  const { waiting } = outbox;

  useLayoutEffect(() => {
    notePadOnScreen(code);
    return () => notePadOnScreen(null);
  }, [code]);

  const pending = waiting.length > 0;
  useEffect(() => {
    if (!pending) return;
    outbox.sendAll();
    const timer = setInterval(() => outbox.sendAll(), RETRY_MS);
    return () => clearInterval(timer);
  }, [pending, link]);

  return {
    waiting,
    async enter(move) {
      clearToast();
      const refusal = await outbox.enter(move, link !== "lost");
      if (refusal) toast(refusal);
      return !refusal;
    },
    resend: (id, move) => outbox.resend(id, move),
    discard: (id) => outbox.discard(id),
  };
}
