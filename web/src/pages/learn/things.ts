/** Finding on a game's screen the things that a lesson names, such as `die 5` or `button keep`. */

/** The attribute that each kind of piece has. */
const PIECES: Record<string, string> = {
  die: "data-face",
  card: "data-held",
  chip: "data-chip",
  level: "data-level",
  call: "data-call",
  meld: "data-meld",
};

export function partsOf(thing: string): [kind: string, name: string] {
  const [kind = "", ...name] = thing.split(" ");
  return [kind, name.join(" ")];
}

/** The piece that an element is, if it is one. */
export function pieceOf(element: Element): string | undefined {
  for (const [kind, attribute] of Object.entries(PIECES)) {
    const name = element.getAttribute(attribute);
    // Like cards are told apart by a number after their name.
    if (name) return `${kind} ${kind === "card" ? name.slice(0, 2) : name}`;
  }
  return undefined;
}

export function find(root: Element, thing: string): HTMLElement[] {
  const [kind, name] = partsOf(thing);
  const all = (selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];
  if (kind === "part") {
    // By whole words, or "We" would find "West".
    const goesOn = (it: Element) => /\w/.test(it.getAttribute("aria-label")?.[name.length] ?? "");
    return all(`[aria-label^="${name}"]`).filter((it) => !goesOn(it));
  }
  if (kind !== "button") return all(`[${PIECES[kind]}]`).filter((it) => pieceOf(it) === thing);
  return all("button").filter((it) => it.dataset.move === name || it.textContent?.startsWith(name));
}

/** A chip has no state of its own: it is chosen when the bet beside it is its value. */
export function isChosen(element: HTMLElement): boolean {
  const { chip } = element.dataset;
  if (chip) return element.parentElement?.querySelector("input")?.value === chip;
  return element.getAttribute("aria-pressed") === "true";
}

/**
 * The first of `taps` that is still to be made. It is read off the screen, so it is right however
 * the learner got there. A tap is made when its thing is chosen, or has gone.
 */
export function nextTap(root: Element, taps: string[]): HTMLElement | undefined {
  for (const [place, thing] of taps.entries()) {
    const found = find(root, thing);
    const wanted = taps.slice(0, place + 1).filter((each) => each === thing).length;
    const open = found.find((it) => !isChosen(it));
    if (open && found.filter(isChosen).length < wanted) return open;
  }
  return undefined;
}
