import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { PlaceForNews } from "./InFront";
import { SETTLE_SECONDS } from "./Settling";
import { useAfter } from "./useAfter";
import { useTapGuard } from "./useTapGuard";
import "./dialog.css";

interface Props {
  title: string;
  /** Called for the close button, Escape and a tap outside. The owner then stops rendering it. */
  onClose: () => void;
  children: ComponentChildren;
  /** Buttons that stay in sight under the scrolling body. */
  footer?: ComponentChildren;
  /** Takes most of a big screen. */
  wide?: boolean;
  /** It opens by itself, perhaps under a finger, so for a moment it takes no tap at all. */
  uninvited?: boolean;
}

/** A modal sheet of paper, open for as long as it is rendered. */
export function Dialog({ title, onClose, children, footer, wide, uninvited }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const heading = useId();
  const settled = useAfter(uninvited ? SETTLE_SECONDS : null) || !uninvited;
  useTapGuard();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // On the close button, one Enter too many would dismiss it unread.
    if (uninvited) body.current?.focus();
    return () => {
      dialog?.close();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape arrives as onCancel
    <dialog
      ref={ref}
      class="dialog paper"
      data-wide={wide}
      data-settled={settled}
      aria-labelledby={heading}
      onCancel={onClose}
      onClick={(event) => {
        if (settled && event.target === ref.current) onClose();
      }}
    >
      <header class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <button type="button" class="button quiet icon" aria-label="Close" onClick={onClose}>
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d="M4 4l12 12M16 4L4 16" />
          </svg>
        </button>
      </header>
      <PlaceForNews />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={body} class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {footer && <footer class="dialog-foot">{footer}</footer>}
    </dialog>
  );
}
