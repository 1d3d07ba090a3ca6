/**
 * A browser drops the focus when its element goes: a card is played, a button gives way to
 * another, a page is left. This hands it to the nearest thing that is still there.
 */

const STOPS = "a[href], button, input, select, textarea, summary, [tabindex='0']";
const FIELDS = "input, select, textarea";

interface Trail {
  element: HTMLElement;
  path: string;
  /** Its ancestors, nearest first, and which of the stops in each it was. */
  around: { box: HTMLElement; place: number }[];
}

const usable = (element: HTMLElement) =>
  element.isConnected && !element.matches(":disabled") && element.getClientRects().length > 0;

const stopsIn = (box: HTMLElement) => [...box.querySelectorAll<HTMLElement>(STOPS)];

function trailOf(element: HTMLElement): Trail {
  const around = [];
  for (let box = element.parentElement; box; box = box.parentElement) {
    around.push({ box, place: stopsIn(box).indexOf(element) });
  }
  return { element, path: location.pathname, around };
}

function successor({ element, path, around }: Trail, touching: boolean): HTMLElement | null {
  if (usable(element)) return element;
  // The key beside one that is used up may be another player's.
  if (element.isConnected && element.matches(":disabled")) return element.parentElement;
  const dialog = [...document.querySelectorAll<HTMLElement>("dialog[open]")].pop();
  if (!dialog) {
    // Headings, so that one Enter too many starts nothing.
    if (path !== location.pathname) return document.querySelector("h1");
    const result = document.querySelector<HTMLElement>(".standings h2");
    if (result) return result;
  }
  for (const { box, place } of around) {
    if (!box.isConnected || (dialog && !dialog.contains(box))) continue;
    // A field would raise a phone's keyboard.
    const stops = stopsIn(box).filter(
      (stop) => usable(stop) && !(touching && stop.matches(FIELDS)),
    );
    const neighbour = stops[Math.min(place, stops.length - 1)];
    const open = stops.filter((stop) => stop.getAttribute("aria-disabled") !== "true");
    const found = box.matches("ul, ol, [role='group']")
      ? neighbour
      : (open.find((stop) => stop.matches(".primary")) ?? open[0] ?? neighbour);
    if (found) return found;
  }
  return dialog ?? null;
}

export function keepFocus(root: HTMLElement): void {
  let trail: Trail | null = null;
  let touching = false;

  function recover() {
    const active = document.activeElement;
    if (!trail) return;
    if (active instanceof HTMLElement && active !== document.body && usable(active)) return;
    const next = successor(trail, touching);
    if (next && !next.matches(STOPS)) next.tabIndex = -1;
    next?.focus({ preventScroll: touching });
  }

  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) trail = trailOf(target);
  });
  addEventListener("keydown", () => {
    touching = false;
  });
  addEventListener("pointerdown", ({ target }) => {
    touching = true;
    // A tap elsewhere lets go of the focus on purpose.
    if (!(target instanceof Node && trail?.element.contains(target))) trail = null;
  });
  new MutationObserver(recover).observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden", "open"],
  });
}
