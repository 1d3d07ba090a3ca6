import { useLayoutEffect } from "preact/hooks";

/** Each selector finds one more thing, so that naming a die twice finds two of them. */
function found(within: Element, selectors: string[]): Element[] {
  const all: Element[] = [];
  for (const selector of selectors) {
    const next = [...within.querySelectorAll(selector)].find((each) => !all.includes(each));
    if (next) all.push(next);
  }
  return all;
}

/** Lights things on the game's screen, and follows them as it changes, or `inputs` do. */
export function usePointing(
  selectors: string[],
  onChange: (lit: Element[]) => void,
  inputs: unknown[],
): void {
  useLayoutEffect(() => {
    const stage = document.querySelector(".play > .stage");
    if (!stage) return;
    let lit: Element[] = [];
    function light(now: Element[]) {
      for (const each of lit) if (!now.includes(each)) each.removeAttribute("data-pointed");
      for (const each of now) each.toggleAttribute("data-pointed", true);
      lit = now;
    }
    const follow = () => {
      light(found(stage, selectors));
      onChange(lit);
    };
    follow();
    for (const each of lit) each.scrollIntoView({ block: "nearest" });
    const changes = new MutationObserver(follow);
    const attributeFilter = ["data-call", "data-held", "data-move", "aria-pressed"];
    changes.observe(stage, { subtree: true, childList: true, attributeFilter });
    addEventListener("resize", follow);
    stage.addEventListener("scroll", follow, true);
    return () => {
      changes.disconnect();
      removeEventListener("resize", follow);
      stage.removeEventListener("scroll", follow, true);
      light([]);
    };
  }, [selectors.join(), ...inputs]);
}
