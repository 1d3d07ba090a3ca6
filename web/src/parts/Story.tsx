import type { StoryLine } from "../api/types";

/** What just happened: the last lines on a phone, and a paper pad beside a wide table. */
export function Story({ lines }: { lines: StoryLine[] }) {
  return (
    <div class="story" role="log" aria-label="What just happened">
      {lines.map((line) => (
        <p key={line.n}>{line.text}</p>
      ))}
    </div>
  );
}
