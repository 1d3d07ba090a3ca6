import { useLayoutEffect, useRef } from "preact/hooks";
import { isStill } from "../device/display";
import { sound } from "../device/sound";

const SLIDE = { duration: 340, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };

interface Seen {
  card: string | undefined;
  box: DOMRect;
  /** How far its container was scrolled, since scrolling is not moving. */
  scroll: number;
}

/**
 * Whenever `inputs` change, slides each card that has a `slide` name from where it was: its own
 * last place, or that of a like card which has just gone, or else its `from`. A card that
 * arrives snaps, even where nothing may move.
 */
export function useSlides(inputs: unknown[]): void {
  const last = useRef<Map<string, Seen> | null>(null);
  const shown = useRef<Set<string | undefined> | null>(null);
  useLayoutEffect(() => {
    const cards = [...document.querySelectorAll<SVGElement>("[data-slide]")];
    const names = cards.map((card) => card.dataset.slide);
    if (names.some((name) => shown.current?.has(name) === false)) sound("snap");
    shown.current = new Set(names);

    if (isStill()) return;
    const before = last.current;
    const now = new Map(cards.map((card) => [card.dataset.slide ?? "", measure(card)]));
    last.current = now;
    if (!before) return;
    const gone = [...before].filter(([name]) => !now.has(name)).map(([, seen]) => seen);

    function origin({ slide = "", card, from }: DOMStringMap, scroll: number) {
      const own = before?.get(slide);
      if (own) return new DOMRect(own.box.x, own.box.y + own.scroll - scroll, own.box.width);
      const twin = gone.findIndex((seen) => seen.card === card);
      if (twin >= 0) return gone.splice(twin, 1)[0]?.box;
      return from ? document.querySelector(from)?.getBoundingClientRect() : undefined;
    }

    for (const card of cards) {
      const to = now.get(card.dataset.slide ?? "");
      const start = to && origin(card.dataset, to.scroll);
      if (!start) continue;
      const [x, y] = [start.x - to.box.x, start.y - to.box.y];
      if (Math.hypot(x, y) < 2) continue;
      card.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, SLIDE);
    }
  }, inputs);
}

/** Where a card will come to rest, even if it is still on its way there. */
function measure(card: SVGElement): Seen {
  const { x, y, width } = card.getBoundingClientRect();
  const { e, f } = new DOMMatrix(getComputedStyle(card).transform);
  const scroll = card.closest("[data-scrolls]")?.scrollTop ?? 0;
  return { card: card.dataset.card, box: new DOMRect(x - e, y - f, width), scroll };
}
