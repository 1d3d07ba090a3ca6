/** A table's WebSocket, kept alive through locked phones, bad Wi-Fi and server restarts. */

import type { Snapshot } from "./types";

export type Link = "connecting" | "live" | "lost" | "no-such-table";

interface Listener {
  onSnapshot: (snapshot: Snapshot) => void;
  onLink: (link: Link) => void;
}

const NO_SUCH_TABLE = 4404;
const QUIET_MS = 10_000;
const ANSWER_MS = 4000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 5000;

/** Follows a table until the returned function is called. */
export function follow(code: string, tokens: string[], listener: Listener): () => void {
  const address = `${location.origin.replace(/^http/, "ws")}/api/tables/${code}/live`;
  const protocols = ["gamenight", ...tokens.map((token) => `token.${token}`)];
  let socket: WebSocket | null = null;
  let timer: number | undefined;
  let failures = 0;

  /** Only one thing is ever awaited: an answer, a quiet spell or the next try. */
  function after(ms: number, then: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(then, ms);
  }

  function connect() {
    socket = new WebSocket(address, protocols);
    socket.onmessage = ({ data }) => {
      failures = 0;
      after(QUIET_MS, ping);
      if (data !== "pong") listener.onSnapshot(JSON.parse(data));
      listener.onLink("live");
    };
    socket.onclose = (event) => {
      if (event.code !== NO_SUCH_TABLE) return retry();
      stop();
      listener.onLink("no-such-table");
    };
    after(ANSWER_MS * 2, retry);
  }

  /** A dead socket can look open for minutes, so silence is the only sure sign. */
  function ping() {
    socket?.send("ping");
    after(ANSWER_MS, retry);
  }

  function retry() {
    hangUp();
    listener.onLink("lost");
    const wait = Math.min(FIRST_RETRY_MS * 2 ** failures++, SLOWEST_RETRY_MS);
    after(wait * (0.75 + Math.random() / 2), connect);
  }

  function wake() {
    if (document.hidden) return;
    if (socket?.readyState === WebSocket.OPEN) return ping();
    hangUp();
    connect();
  }

  function hangUp() {
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function stop() {
    clearTimeout(timer);
    hangUp();
    document.removeEventListener("visibilitychange", wake);
    window.removeEventListener("online", wake);
  }

  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  connect();
  return stop;
}
