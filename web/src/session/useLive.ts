import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reloadIfOutdated } from "../api/build";
import { type Feed, follow, type Link, RECONNECT } from "../api/live";
import { tokensFor } from "../device/identity";

export interface Line {
  link: Link;
  /** The reason, while the server turns this device away. */
  refusal: string;
}

/** Follows the table or night that has this code, as this device. */
export function useLive<News>(code: string, feed: Feed, onNews: (news: News) => void): Line {
  const [link, setLink] = useState<Link>("connecting");
  const [refusal, setRefusal] = useState("");
  const latest = useRef(onNews);
  latest.current = onNews;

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
    let stop = follow(feed, tokensFor(code), listener);
    function followAfresh() {
      stop();
      stop = follow(feed, tokensFor(code), listener);
    }
    window.addEventListener(RECONNECT, followAfresh);
    return () => {
      window.removeEventListener(RECONNECT, followAfresh);
      stop();
    };
  }, [code]);
  return { link, refusal };
}
