import type { Line } from "../api/types";

/** What just happened, for the eye. The shell reads the same lines to a screen reader. */
export function Story({ lines }: { lines: Line[] }) {
  return (
    <div class="story" aria-hidden="true">
      {lines.map((line) => (
        <p key={line.n}>{line.text}</p>
      ))}
    </div>
  );
}
