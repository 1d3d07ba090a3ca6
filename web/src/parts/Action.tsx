import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  /** A second, smaller line that says what will follow. */
  detail?: ComponentChildren;
  primary?: boolean;
  /** Undefined while the button cannot be used. */
  onPress: (() => void) | undefined;
}

/** One of a player's buttons. It is never truly disabled, because that would drop the focus. */
export function Action({ label, detail, primary, onPress }: Props) {
  return (
    <button
      type="button"
      class={primary ? "button large primary" : "button large"}
      aria-disabled={!onPress}
      onClick={() => onPress?.()}
    >
      {label} {detail && <small>{detail}</small>}
    </button>
  );
}
