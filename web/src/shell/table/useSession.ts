import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Advice, getHint } from "../../api/coach";
import { follow, type Link } from "../../api/live";
import {
  getDeals,
  getLookup,
  getTable,
  joinTable,
  knockAt,
  sendAction,
  sendDeals,
  sendMove,
} from "../../api/routes";
import type { Action, DealsRead, Snapshot } from "../../api/types";
import { keepTokens, keptTable, noteTable } from "../memory";
import { heldSeats } from "../seating";
import { notePromise, seedFor } from "../seeding";
import { toast } from "../Toasts";

/** This device at one table. Each call throws if the server refuses it or cannot be reached. */
export interface Session {
  table: Snapshot;
  /** Seats one more person at this device. */
  join: (name: string) => Promise<void>;
  /** Asks the host for a seat that was played on another device. Gives the number to show. */
  knock: (seat: number) => Promise<string>;
  /** Acts with every token held, or as one seat alone. */
  act: (action: Action, asSeat?: number) => Promise<Snapshot>;
  /**
   * An answer is for the offer in `table`, the one on screen, and never lands on a later one.
   * Says whether that offer still stands.
   */
  move: (seat: number | null, move: string) => Promise<boolean>;
  /** Asks the game about one seat's view, or a spectator's. */
  lookUp: <T>(name: string, seat: number | null) => Promise<T>;
  hint: (seat: number) => Promise<Advice>;
  dealFrom: (file: Blob) => Promise<DealsRead>;
  finishedDeals: () => Promise<string>;
  /** Makes a request with every token held, and shows the snapshot that answers it. */
  send: (call: (tokens: string[]) => Promise<Snapshot>) => Promise<void>;
}

interface Connection {
  session: Session | null;
  link: Link;
  /** The reason, while the server turns this device away. */
  refusal: string;
}

export function useSession(code: string): Connection {
  const [tokens, setTokens] = useState(() => keptTable(code).tokens);
  const [table, setTable] = useState<Snapshot | null>(null);
  const [link, setLink] = useState<Link>("connecting");
  const [refusal, setRefusal] = useState("");
  const newest = useRef(-1);
  const seeded = useRef(false);

  /** Answers and the socket race each other, so an older snapshot can come last. */
  const show = useCallback((snapshot: Snapshot) => {
    if (snapshot.seq < newest.current) return;
    newest.current = snapshot.seq;
    setTable(snapshot);
  }, []);

  /** At the same `seq` the socket's word stands, as it knows better who is online. */
  function showAnswer(snapshot: Snapshot) {
    if (snapshot.seq > newest.current) show(snapshot);
  }

  useLayoutEffect(() => {
    function onLink(now: Link) {
      // The server may come back from a backup, with a lower `seq`.
      if (now === "lost") newest.current = -1;
      setLink(now);
    }
    return follow(code, tokens, { onSnapshot: show, onLink, onRefused: setRefusal });
  }, [code, tokens, show]);

  const status = table?.status;
  const next = table?.next;
  useLayoutEffect(() => {
    if (!status || tokens.length === 0) return;
    noteTable(code, { visited: Date.now(), over: status === "over" });
    if (next) keepTokens(next, tokens);
  }, [code, tokens, status, next]);

  const commitment = table?.commitment;
  const seated = table !== null && heldSeats(table).length > 0;
  useLayoutEffect(() => {
    if (!table || link !== "live") return;
    notePromise(table);
    if (status !== "lobby" || !seated || seeded.current) return;
    const seed = seedFor(table);
    if (!seed) return;
    seeded.current = true;
    sendAction(code, tokens, { type: "add_seed", seed }).catch(() => {
      seeded.current = false;
    });
  }, [commitment, seated, link]);

  if (!table) return { session: null, link, refusal };

  const tokensOf = (seat: number | null) => tokens.filter((_, at) => table.held[at] === seat);
  const session: Session = {
    table,
    async join(name) {
      const held = keepTokens(code, [(await joinTable(code, name)).token]);
      setTokens(held);
      // Until the new seat shows as ours, the form must not take a second tap.
      await getTable(code, held).then(show, () => {});
    },
    async knock(seat) {
      const { token, number } = await knockAt(code, seat);
      setTokens(keepTokens(code, [token]));
      return number;
    },
    async act(action, asSeat) {
      const alone = asSeat !== undefined;
      const offered = alone ? tokensOf(asSeat) : tokens;
      const answer = await sendAction(code, offered, action);
      // An answer to one token leaves out the device's other seats.
      if (!alone) showAnswer(answer);
      return answer;
    },
    async move(seat, move) {
      const answer = await sendMove(code, tokens, seat, move, table.window);
      showAnswer(answer);
      if (answer.notice) toast(answer.notice, "friendly");
      return answer.window === table.window;
    },
    lookUp: (name, seat) => getLookup(code, tokensOf(seat), name),
    hint: (seat) => getHint(code, tokensOf(seat)),
    dealFrom: (file) => sendDeals(code, tokens, file),
    finishedDeals: () => getDeals(code, tokens),
    send: (call) => call(tokens).then(showAnswer),
  };
  return { session, link, refusal };
}
