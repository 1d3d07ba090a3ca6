import { useLayoutEffect } from "preact/hooks";

/** Single-key shortcuts, by lower-case key. They rest while someone types or a dialog is open. */
export function useKeys(keys: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (document.querySelector("dialog[open], :is(input, select, textarea):focus")) return;
      keys[event.key.toLowerCase()]?.();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [keys]);
}
