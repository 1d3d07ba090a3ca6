/** A WebSocket, kept alive through locked phones, bad Wi-Fi and server restarts. */

import { Refusal, request } from "./http";

/** It is "live" while news comes, by the socket or else by polling. */
export type Link = "connecting" | "live" | "lost" | "gone";

/** The path of a socket, and that of the GET route which answers with the same. */
export interface Feed {
  socket: string;
  poll: string;
}

interface Listener<News> {
  onNews: (news: News) => void;
  onLink: (link: Link) => void;
  /** Why a server that is running turns this device away, or "" if that is not the trouble. */
  onRefused: (reason: string) => void;
}

const GONE = 4404;
const TOO_FAST = 4429;
const QUIET_MS = 10_000;
const ANSWER_MS = 4000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 5000;
const POLL_MS = 1500;

export const RECONNECT = "reconnect";

/** Has the page open its socket afresh, for when this device's tokens have changed. */
export const reconnect = () => window.dispatchEvent(new Event(RECONNECT));

/** Follows a table or a night until the returned function is called. */
export function follow<News>(feed: Feed, tokens: string[], listener: Listener<News>): () => void {
  const address = location.origin.replace(/^http/, "ws") + feed.socket;
  const protocols = ["gamenight", ...tokens.map((token) => `token.${token}`)];
  let socket: WebSocket | null = null;
  let timer: number | undefined;
  /** Set for as long as the socket is down. */
  let poller: number | undefined;
  let pollsWork = false;
  let failures = 0;

  /** Only one thing is ever awaited of the socket: an answer, a quiet spell or the next try. */
  function after(ms: number, then: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(then, ms);
  }

  function connect() {
    socket = new WebSocket(address, protocols);
    socket.onmessage = ({ data }) => {
      failures = 0;
      stopPolling();
      after(QUIET_MS, ping);
      if (data !== "pong") listener.onNews(JSON.parse(data));
      tell("live");
    };
    socket.onclose = (event) => {
      if (event.code === GONE) return giveUp();
      retry();
      if (event.code === TOO_FAST) listener.onRefused(event.reason);
    };
    after(ANSWER_MS * 2, retry);
  }

  function tell(link: Link, refusal = "") {
    listener.onLink(link);
    listener.onRefused(refusal);
  }

  function pollSoon() {
    poller = window.setTimeout(poll, POLL_MS);
  }

  async function poll() {
    if (document.hidden) return pollSoon();
    const turn = poller;
    try {
      const news = await request<News>(feed.poll, tokens);
      if (turn !== poller) return;
      pollsWork = true;
      listener.onNews(news);
      tell("live");
    } catch (error) {
      if (turn !== poller) return;
      if (error instanceof Refusal && error.status === 404) return giveUp();
      pollsWork = false;
      tell("lost", error instanceof Refusal ? error.message : "");
    }
    pollSoon();
  }

  function stopPolling() {
    clearTimeout(poller);
    poller = undefined;
    pollsWork = false;
  }

  /** A dead socket can look open for minutes, so silence is the only sure sign. */
  function ping() {
    socket?.send("ping");
    after(ANSWER_MS, retry);
  }

  function retry() {
    hangUp();
    if (!pollsWork) listener.onLink("lost");
    if (poller === undefined) pollSoon();
    const wait = Math.min(FIRST_RETRY_MS * 2 ** failures++, SLOWEST_RETRY_MS);
    after(wait * (0.75 + Math.random() / 2), connect);
  }

  function wake() {
    if (document.hidden) return;
    if (socket?.readyState === WebSocket.OPEN) return ping();
    retry();
    connect();
  }

  function hangUp() {
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function giveUp() {
    stop();
    listener.onLink("gone");
  }

  function stop() {
    clearTimeout(timer);
    stopPolling();
    hangUp();
    document.removeEventListener("visibilitychange", wake);
    window.removeEventListener("online", wake);
  }

  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  connect();
  pollSoon();
  return stop;
}
