import { useRef } from "preact/hooks";
import { lettersOf, shortName } from "./shortNames";
import { useMeasure } from "./useMeasure";
import "./shortName.css";

/**
 * One of `names`, shortened only if its place is too narrow. The whole name stays underneath, for
 * a screen reader and so that shortening it never changes the room that it has.
 */
export function ShortName({ names, seat }: { names: string[]; seat: number }) {
  const ref = useRef<HTMLElement>(null);
  const name = names[seat] ?? "";

  function fit(box: HTMLElement) {
    const short = box.lastElementChild;
    if (!(short instanceof HTMLElement)) return;
    box.removeAttribute("data-shortened");
    if (box.scrollWidth <= box.clientWidth) return;
    box.setAttribute("data-shortened", "");
    const { length } = lettersOf(name);
    const likely = Math.ceil((length * box.clientWidth) / box.scrollWidth) + 1;
    for (let room = Math.min(likely, length - 1); room > 1; room--) {
      short.dataset.text = shortName(names, seat, room);
      if (short.scrollWidth <= short.clientWidth) break;
    }
  }

  useMeasure(ref, fit, [names.join("\n"), seat]);
  return (
    <bdi ref={ref} class="short-name" title={name}>
      <span>{name}</span>
      <span aria-hidden="true" />
    </bdi>
  );
}
