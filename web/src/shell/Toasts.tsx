import { useEffect, useLayoutEffect, useState } from "preact/hooks";

const SHOWN_MS = 6000;

let show: (text: string) => void = () => {};

/** Shows one short message at the top of the screen, in place of the last. */
export function toast(text: string): void {
  show(text);
}

export function Toasts() {
  const [message, setMessage] = useState<{ text: string; at: number } | null>(null);
  useLayoutEffect(() => {
    show = (text) => setMessage({ text, at: Date.now() });
  }, []);
  useEffect(() => {
    if (!message) return;
    const timer = setTimeout(() => setMessage(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div class="toasts" role="alert">
      {message && (
        <p key={message.at} class="toast paper">
          {message.text}
        </p>
      )}
    </div>
  );
}
