import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./keypad.css";

interface Props {
  /** The digits typed so far. */
  value: string;
  onChange: (value: string) => void;
  /** The most digits that it takes. */
  longest?: number;
  /** A key left of the 0, such as "00". */
  shortcut?: string;
  /** Gives it a key for the sign in that place, which a phone's own number keys lack. */
  onSign?: () => void;
  /** For the Enter key of a real keyboard. */
  onEnter?: (() => void) | undefined;
  /** Buttons for a fourth column, which share its height. */
  children?: ComponentChildren;
}

/** Digits in big keys, so that the phone's keyboard stays down. A real keyboard works it too. */
export function Keypad({
  value,
  onChange,
  longest = 5,
  shortcut,
  onSign,
  onEnter,
  children,
}: Props) {
  const keypad = useRef<HTMLDivElement>(null);
  const erase = () => onChange(value.slice(0, -1));
  function type(digits: string) {
    const longer = (value + digits).replace(/^0+(?=\d)/, "");
    if (longer.length <= longest) onChange(longer);
  }

  useLayoutEffect(() => {
    function listen(event: KeyboardEvent) {
      const { key } = event;
      const dialog = [...document.querySelectorAll("dialog[open]")].pop();
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (dialog && !dialog.contains(keypad.current)) return;
      if (document.querySelector(":is(input, select, textarea):focus")) return;
      if (/^\d$/.test(key)) {
        // Enter must now finish the number, and not press whichever button had the focus.
        keypad.current?.focus();
        type(key);
      } else if (key === "-" && onSign) {
        keypad.current?.focus();
        onSign();
      } else if (key === "Backspace") erase();
      else if (key === "Enter" && event.target === keypad.current && !event.repeat) onEnter?.();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });

  const key = (digits: string, wide = false) => (
    <button
      key={digits}
      type="button"
      class={wide ? "button keypad-wide" : "button"}
      onClick={() => type(digits)}
    >
      {digits}
    </button>
  );
  return (
    <div class="keypad" ref={keypad} tabIndex={-1}>
      <div class="keypad-keys">
        {[..."123456789"].map((digit) => key(digit))}
        {shortcut && key(shortcut)}
        {onSign && (
          <button type="button" class="button" aria-label="Minus" onClick={onSign}>
            −
          </button>
        )}
        {key("0", !shortcut && !onSign)}
        <button type="button" class="button" aria-label="Erase" onClick={erase}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M8 5h13v14H8l-6-7zM11.5 9l6 6M17.5 9l-6 6" />
          </svg>
        </button>
      </div>
      {children && <div class="keypad-side">{children}</div>}
    </div>
  );
}
