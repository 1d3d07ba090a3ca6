import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { useMeasure } from "./useMeasure";

/** So little of an item may be cut off that nobody misses it. */
const SLIVER_PIXELS = 4;

/**
 * Counts the `items` that a sideways scroller does not wholly show, since a phone draws no scroll
 * bar. The scroller calls `recount` as it scrolls. Its `scroll-padding-left` counts as covered.
 */
export function useOutOfSight(
  scroller: RefObject<HTMLElement | null>,
  items: string,
  inputs: unknown[],
) {
  const [before, setBefore] = useState(0);
  const [after, setAfter] = useState(0);
  function recount() {
    const box = scroller.current;
    if (!box) return;
    const { left, right } = box.getBoundingClientRect();
    const start = left + (Number.parseFloat(getComputedStyle(box).scrollPaddingLeft) || 0);
    const scrolled = box.scrollWidth > box.clientWidth ? [...box.querySelectorAll(items)] : [];
    const all = scrolled.map((item) => item.getBoundingClientRect());
    setBefore(all.filter((item) => item.left < start - SLIVER_PIXELS).length);
    setAfter(all.filter((item) => item.right > right + SLIVER_PIXELS).length);
  }
  useMeasure(scroller, recount, inputs);
  return { before, after, recount };
}
