import type { ComponentChildren } from "preact";
import { spoken } from "./cards";
import { Pictured } from "./Pictured";

interface Props {
  label: string;
  /** A second, smaller line that says what will follow. */
  detail?: ComponentChildren;
  primary?: boolean;
  /** The first word of the move that it makes, by which a hint, a guide or a lesson finds it. */
  move?: string | undefined;
  /** Undefined while the button cannot be used. */
  onPress: (() => void) | undefined;
}

/** One of a player's buttons. It is never truly disabled, because that would drop the focus. */
export function Action({ label, detail, primary, move, onPress }: Props) {
  const text = typeof detail === "string" ? `${label} ${detail}` : label;
  const words = spoken(text);
  const face = (
    <>
      <span>{label}</span> {detail && <small>{detail}</small>}
    </>
  );
  return (
    <button
      type="button"
      class={primary ? "button large primary" : "button large"}
      data-move={move}
      aria-disabled={!onPress}
      onClick={() => onPress?.()}
    >
      {words === text ? face : <Pictured name={words}>{face}</Pictured>}
    </button>
  );
}
