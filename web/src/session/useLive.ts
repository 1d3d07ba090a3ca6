import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reloadIfOutdated } from "../api/build";
import { type Feed, type Following, follow, type Link, RECONNECT } from "../api/live";
import { tokensFor } from "../device/identity";

export interface Line {
  link: Link;
  /** The reason, while the server turns this device away. */
  refusal: string;
}

/** Follows the table or night that has this code, as this device. */
export function useLive<News>(
  code: string,
  feed: Feed,
  onNews: (news: News) => void,
): Line & Pick<Following<News>, "ask"> {
  const [link, setLink] = useState<Link>("connecting");
  const [refusal, setRefusal] = useState("");
  const latest = useRef(onNews);
  latest.current = onNews;
  const following = useRef<Following<News> | null>(null);

  useLayoutEffect(() => {
    let lost = false;
    function onLink(now: Link) {
      if (lost && now === "live") reloadIfOutdated();
      lost = now === "lost";
      setLink(now);
    }
    const listener = {
      onNews: (news: News) => latest.current(news),
      onLink,
      onRefused: setRefusal,
    };
    function followAfresh() {
      following.current?.stop();
      following.current = follow(feed, tokensFor(code), listener);
    }
    followAfresh();
    window.addEventListener(RECONNECT, followAfresh);
    return () => {
      window.removeEventListener(RECONNECT, followAfresh);
      following.current?.stop();
    };
  }, [feed.socket]);
  return { link, refusal, ask: async (message) => following.current?.ask(message) ?? null };
}
