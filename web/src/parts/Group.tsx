import type { ComponentChildren } from "preact";

/** Things that a screen reader should name as one. */
export function Group(props: { class: string; label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: browsers lay out a fieldset's flex items badly
    <div class={props.class} role="group" aria-label={props.label}>
      {props.children}
    </div>
  );
}
