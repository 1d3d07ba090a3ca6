import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { InFront } from "./InFront";

const SHOWN_MS = 6000;

type Tone = "refusal" | "friendly";

let show: (text: string, tone: Tone) => void = () => {};

/** Shows one short message at the top of the screen, in place of the last. */
export function toast(text: string, tone: Tone = "refusal"): void {
  show(text, tone);
}

/** Takes down a message that no longer holds. */
export function clearToast(): void {
  show("", "friendly");
}

export function Toasts() {
  const [message, setMessage] = useState<{ text: string; tone: Tone; at: number } | null>(null);
  useLayoutEffect(() => {
    show = (text, tone) => setMessage(text ? { text, tone, at: Date.now() } : null);
  }, []);
  useEffect(() => {
    if (!message) return;
    const timer = setTimeout(() => setMessage(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div role="alert">
      {message && (
        <InFront>
          <p key={message.at} class="toast paper" data-tone={message.tone}>
            {message.text}
          </p>
        </InFront>
      )}
    </div>
  );
}
