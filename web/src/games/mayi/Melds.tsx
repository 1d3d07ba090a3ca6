import { useEffect, useRef } from "preact/hooks";
import { Fan } from "../../parts/Card";
import { Dialog } from "../../parts/Dialog";
import { Pictured } from "../../parts/Pictured";
import { ShortName } from "../../parts/ShortName";
import { useMeasure } from "../../parts/useMeasure";
import { areUsual, contractInWords } from "./contracts";
import type { MayIView } from "./generated";
import { Laid, LEAST_PIXELS, type MeldsProps, meldInWords, shapeOf } from "./Laid";

/** The widths that a card may have, in ems. */
const SIZES = [3, 2.6, 2.3, 2, 1.8, 1.72, 1.6, 1.45];

const ownersIn = ({ melds }: MayIView) => [...new Set(melds.map((meld) => meld.owner))];

/** Whether some meld lies beyond the foot of the area. Sliding cards do not count. */
function goesOn(area: HTMLElement): boolean {
  const last = [...area.querySelectorAll(".mayi-meld")].pop();
  return (last?.getBoundingClientRect().bottom ?? 0) > area.getBoundingClientRect().bottom + 1;
}

/** Phones draw no scroll bar, so a note tells of melds out of sight. */
const noteMore = (area: HTMLElement) => area.toggleAttribute("data-more", goesOn(area));

/** The largest cards at which every meld shows. Failing that they fold, and failing that, scroll. */
function fit(area: HTMLElement) {
  const { scrollTop } = area;
  const em = Number.parseFloat(getComputedStyle(area).fontSize);
  area.removeAttribute("data-folded");
  area.scrollTop = 0;
  const fits = SIZES.filter((size) => size * em >= LEAST_PIXELS).some((size) => {
    area.style.setProperty("--card", `${size}em`);
    return !goesOn(area);
  });
  area.toggleAttribute("data-folded", !fits);
  area.scrollTop = scrollTop;
  noteMore(area);
}

/** Every meld in the middle of the table, under its owner's name. */
export function Melds(props: MeldsProps) {
  const { view, names, places } = props;
  const area = useRef<HTMLElement>(null);
  useMeasure(area, fit, [shapeOf(view)]);
  const firstFit = places[0]?.number;
  useEffect(() => {
    area.current?.querySelector('[data-fits="true"]')?.scrollIntoView({ block: "nearest" });
  }, [firstFit]);
  // If only some of the melds show, it turns to the one that has just changed.
  const sizes = useRef<number[]>([]);
  useEffect(() => {
    const now = view.melds.map(({ cards }) => cards.length);
    const changed = now.map((size, number) => size !== sizes.current[number]).lastIndexOf(true);
    const news = sizes.current.length > 0 || view.melds[changed]?.owner === view.turn;
    if (news && firstFit === undefined) {
      area.current?.querySelector(`[data-meld="${changed}"]`)?.scrollIntoView({ block: "nearest" });
    }
    sizes.current = now;
  }, [view.melds]);
  const owners = ownersIn(view);
  const set = areUsual(view.hand_rules, "sets") ? "three of a kind" : "all one rank";
  const run = areUsual(view.hand_rules, "runs")
    ? "four in a row, in one suit"
    : "one suit, in a row";
  return (
    <section
      ref={area}
      class="mayi-melds"
      aria-label="Melds"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget }) => noteMore(currentTarget)}
      data-scrolls
      data-empty={owners.length === 0}
    >
      {owners.length === 0 && (
        <p class="mayi-empty">
          Nobody is down yet. It takes {contractInWords(view.hand_rules)}.
          {view.contract[0] > 0 && <small>A set is {set}.</small>}
          {view.contract[1] > 0 && <small>A run is {run}.</small>}
          {!view.rules.wilds_may_outnumber && <small>At most half may be wild.</small>}
        </p>
      )}
      {owners.map((owner) => (
        <div key={owner} class="mayi-laid">
          <ShortName names={names} seat={owner} />
          <Laid {...props} owner={owner} />
        </div>
      ))}
      <span class="mayi-more" aria-hidden="true">
        <small>more ↓</small>
      </span>
    </section>
  );
}

interface CloseUpProps extends Pick<MeldsProps, "view" | "names"> {
  /** Whose melds come first. */
  first: number;
  onClose: () => void;
}

/** Every card of every meld, at a size for any eyes. */
export function MeldsCloseUp({ view, names, first, onClose }: CloseUpProps) {
  const owners = ownersIn(view).sort((a, b) => Number(b === first) - Number(a === first));
  return (
    <Dialog title="On the table" onClose={onClose}>
      <ul class="mayi-close-up bare-list">
        {owners.map((owner) => (
          <li key={owner}>
            <strong>{names[owner]}</strong>
            {view.melds.map(
              (meld, number) =>
                meld.owner === owner && (
                  <Pictured key={number} name={meldInWords(meld, names)}>
                    <Fan cards={meld.cards} />
                  </Pictured>
                ),
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
