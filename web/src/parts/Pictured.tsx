import type { ComponentChildren } from "preact";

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
