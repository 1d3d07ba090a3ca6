import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { InFront } from "../../parts/InFront";
import { find } from "./things";

/** Cards slide and dice tumble without telling anyone. */
const FOLLOW_MS = 120;

interface Props {
  root: RefObject<HTMLElement | null>;
  /** Finds what is to be tapped next. */
  target: (root: HTMLElement) => HTMLElement | null | undefined;
  /** Things that the words are about. */
  look: string[];
}

/** The arrow comes from wherever it hides the least. Next is plain enough without one. */
function aim(arrow: SVGSVGElement, target: HTMLElement | undefined): void {
  const box = target?.getBoundingClientRect();
  if (!target || !box?.width || target.matches(".lesson-next")) {
    arrow.removeAttribute("data-from");
    return;
  }
  let [from, x, y] = ["above", box.left + box.width / 2, box.top];
  if (target.matches(".button.large")) [from, x] = ["corner", box.right];
  else if (target.matches("[data-held]") && box.top < innerHeight / 2) {
    [from, y] = ["below", box.bottom];
  }
  arrow.dataset.from = from;
  arrow.style.left = `${x}px`;
  arrow.style.top = `${y}px`;
}

/** Lights what to tap, hangs an arrow over it, and gives it the focus. Key it by the step. */
export function Pointer({ root, target, look }: Props) {
  const arrow = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const table = root.current;
    if (!table) return;
    let pointed: HTMLElement | undefined;
    let shown: HTMLElement[] = [];

    function point(next: HTMLElement | undefined) {
      if (next === pointed) return;
      pointed?.removeAttribute("data-pointed");
      pointed = next;
      next?.setAttribute("data-pointed", "");
      next?.scrollIntoView({ block: "nearest" });
      next?.focus({ preventScroll: true });
    }

    function show(next: HTMLElement[]) {
      if (next[0] !== shown[0]) next[0]?.scrollIntoView({ block: "nearest" });
      for (const it of new Set([...shown, ...next])) {
        it.toggleAttribute("data-shown", next.includes(it));
      }
      shown = next;
    }

    function follow() {
      if (!table) return;
      const inFront = table.querySelector("dialog[open]") ?? table;
      const next = target(table);
      show(look.flatMap((thing) => find(inFront, thing)));
      point(next && inFront.contains(next) ? next : undefined);
      if (arrow.current) aim(arrow.current, pointed);
    }

    follow();
    const timer = setInterval(follow, FOLLOW_MS);
    const observer = new MutationObserver(follow);
    observer.observe(table, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["aria-pressed", "open"],
    });
    // The note has grown, or the phone has been turned.
    const room = new ResizeObserver(() => pointed?.scrollIntoView({ block: "nearest" }));
    room.observe(table.querySelector(".stage") ?? table);
    return () => {
      clearInterval(timer);
      room.disconnect();
      observer.disconnect();
      point(undefined);
      show([]);
    };
  }, []);
  return (
    <InFront>
      <svg ref={arrow} class="lesson-arrow" viewBox="0 0 24 26" aria-hidden="true">
        <path d="M8 2h8v10h6L12 24 2 12h6z" />
      </svg>
    </InFront>
  );
}
