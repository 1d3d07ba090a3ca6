import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useMeasure } from "../../parts/useMeasure";

const SMALLEST = 0.4;
const STEP = 0.94;

function shrink(box: HTMLElement) {
  const contents = box.firstElementChild;
  if (!(contents instanceof HTMLElement)) return;
  for (let size = 1; size > SMALLEST; size *= STEP) {
    contents.style.fontSize = `${size}em`;
    if (contents.offsetHeight <= box.clientHeight && contents.scrollWidth <= box.clientWidth) break;
  }
}

/** Nobody can scroll a television, so this shrinks its contents until they fit. */
export function Fit({ inputs, children }: { inputs: unknown[]; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useMeasure(box, shrink, inputs);
  return (
    <div ref={box} class="tv-fit">
      <div>{children}</div>
    </div>
  );
}
