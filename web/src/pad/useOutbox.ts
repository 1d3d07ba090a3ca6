import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../api/http";
import type { Link } from "../api/live";
import { changeWaiting, type Waiting, waitingAt } from "../api/outbox";
import { sendEntry } from "../api/pads";
import { randomId } from "../api/routes";
import { clearToast, toast } from "../shell/Toasts";
import type { Session } from "../shell/table/useSession";

const RETRY_MS = 2000;
/** How long the scorekeeper is kept waiting for an answer before the entry counts as queued. */
const PATIENCE_MS = 2000;

export interface Outbox {
  waiting: Waiting[];
  /** False if the entry was refused on the spot, so that the form still holds it. */
  enter: (move: string) => Promise<boolean>;
  /** Sends a refused entry again, changed or not. */
  resend: (id: string, move: string) => void;
  discard: (id: string) => void;
}

/** Sends entries one at a time and in order. A refused one holds back those after it. */
export function useOutbox(session: Session, link: Link): Outbox {
  const { code } = session.table;
  const [waiting, setWaiting] = useState(() => waitingAt(code));
  const [awaited, setAwaited] = useState<string | null>(null);
  const sending = useRef(false);
  const change = (edit: (all: Waiting[]) => Waiting[]) => setWaiting(changeWaiting(code, edit));
  const discard = (id: string) => change((all) => all.filter((each) => each.id !== id));
  const amend = (entry: Waiting) =>
    change((all) => all.map((each) => (each.id === entry.id ? entry : each)));

  async function sendAll() {
    if (sending.current) return;
    sending.current = true;
    for (let [next] = waitingAt(code); next && !next.refused; [next] = waitingAt(code)) {
      const { id, move } = next;
      try {
        await session.send((tokens) => sendEntry(code, tokens, id, move));
        discard(id);
      } catch (error) {
        if (error instanceof Refusal) amend({ id, move, refused: error.message });
        break;
      }
    }
    sending.current = false;
    setWaiting(waitingAt(code));
  }

  const pending = waiting.length > 0;
  useEffect(() => {
    if (!pending) return;
    sendAll();
    const timer = setInterval(sendAll, RETRY_MS);
    return () => clearInterval(timer);
  }, [pending, link]);

  async function enter(move: string) {
    clearToast();
    const id = randomId();
    const queued = link === "lost" || waitingAt(code).length > 0;
    change((all) => [...all, { id, move }]);
    if (queued) return true;
    setAwaited(id);
    await Promise.race([sendAll(), new Promise((resume) => setTimeout(resume, PATIENCE_MS))]);
    setAwaited(null);
    const reason = waitingAt(code).find((each) => each.id === id)?.refused;
    if (!reason) return true;
    discard(id);
    toast(reason);
    return false;
  }

  function resend(id: string, move: string) {
    amend({ id, move });
    sendAll();
  }

  return { waiting: waiting.filter(({ id }) => id !== awaited), enter, resend, discard };
}
