/** A modal dialog covers the whole page, so news that cannot wait is drawn inside it. */

import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** One for each open dialog, the frontmost last. */
const places: HTMLElement[] = [];
const followers = new Set<() => void>();

export const isDialogOpen = () => places.length > 0;

/** Shows its children in the frontmost dialog, or else here. They lose their state on moving. */
export function InFront({ children }: { children: ComponentChildren }) {
  const frontmost = () => places[places.length - 1];
  const [place, setPlace] = useState(frontmost);
  useLayoutEffect(() => {
    const follow = () => setPlace(frontmost);
    followers.add(follow);
    follow();
    return () => {
      followers.delete(follow);
    };
  }, []);
  return place ? createPortal(children, place) : children;
}

export function PlaceForNews() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place = ref.current;
    if (!place) return;
    places.push(place);
    for (const follow of followers) follow();
    return () => {
      places.splice(places.indexOf(place), 1);
      for (const follow of followers) follow();
    };
  }, []);
  return <div ref={ref} class="dialog-news" aria-live="polite" />;
}
