import type { ComponentChildren } from "preact";
import { spoken } from "./cards";

/** Signs for the eye, such as `JK` or `2NT`, with words in their place for a screen reader. */
export function Pictured({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <>
      <span class="visually-hidden">{name}</span>
      <span class="pictured" aria-hidden="true">
        {children}
      </span>
    </>
  );
}

/** A sentence that may name cards or bids. */
export function Said({ text }: { text: string }) {
  const words = spoken(text);
  if (words === text) return text;
  return (
    <>
      <span class="visually-hidden">{words}</span>
      <span aria-hidden="true">{text}</span>
    </>
  );
}
