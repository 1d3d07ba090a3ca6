/** Long polling, which brings the same news as a socket, for as long as there is none. */
import { request } from "./http";
import { randomId } from "./random";

const AFTER_FAILURE_MS = 1500;

/** Polls `path` until the returned function is called. A hidden page rests. */
export function poll<News>(
  path: string,
  tokens: string[],
  onNews: (news: News[]) => void,
  onFailure: (error: unknown) => void,
): () => void {
  let page = randomId();
  let stopped = false;

  async function ask() {
    if (stopped) return;
    if (document.hidden) return void setTimeout(ask, AFTER_FAILURE_MS);
    let news: News[];
    try {
      news = await request<News[]>(`${path}${path.includes("?") ? "&" : "?"}page=${page}`, tokens);
    } catch (error) {
      // News may have been lost with the answer, and a new page is told everything.
      page = randomId();
      setTimeout(ask, AFTER_FAILURE_MS);
      if (!stopped) onFailure(error);
      return;
    }
    if (!stopped) onNews(news);
    ask();
  }

  ask();
  return () => {
    stopped = true;
  };
}
