import { getStory } from "../api/routes";
import type { Line } from "../api/types";
import { spoken } from "../parts/cards";
import { Loaded } from "../parts/Loaded";
import { Said } from "../parts/Pictured";
import { useFetched } from "../parts/useFetched";
import type { Session } from "./useSession";

/** Reads each new line to a screen reader. Lines are keyed, so that none is read twice. */
export function SpokenStory({ lines }: { lines: Line[] }) {
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label="What happened">
      {lines.map(({ n, text }) => (
        <p key={n}>{spoken(text)}</p>
      ))}
    </div>
  );
}

/** The whole game in words, the latest first. */
export function WholeStory({ session }: { session: Session }) {
  const { code, seq } = session.table;
  const fetched = useFetched(() => getStory(code), [seq]);
  return (
    <Loaded from={fetched}>
      {(lines) => (
        <ol class="whole-story bare-list" reversed>
          {[...lines].reverse().map(({ n, text }) => (
            <li key={n}>
              <Said text={text} />
            </li>
          ))}
        </ol>
      )}
    </Loaded>
  );
}
