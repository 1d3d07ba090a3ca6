import { useFetched } from "../../parts/useFetched";
import { Call } from "./Call";
import type { Props } from "./view";

interface Explanation {
  call: string;
  says: string;
  shows: string;
  forcing: boolean;
}

interface Meanings {
  made: Explanation[];
  open: Explanation[];
}

/** A call that was made, by its place in the auction, or one that might be made next. */
export type Asked = number | string | null;

export function Meaning({ view, names, lookUp, asked }: Props & { asked: Asked }) {
  const { calls, dealer } = view.auction;
  const { value, problem } = useFetched(() => lookUp<Meanings>("meanings"), [calls.length]);
  const made = typeof asked === "number";
  const call = made ? calls[asked] : asked;
  const current = value?.made.length === calls.length ? value.open : [];
  const meaning = made ? value?.made[asked] : current.find((each) => each.call === asked);
  const caller = made ? names[(dealer + asked) % 4] : "If you call it";
  return (
    <div class="bridge-meaning" role="note" aria-label="What it means" aria-live="polite">
      {call ? (
        <>
          <Call call={call} />
          <p>
            <b>
              <bdi>{caller}</bdi>:
            </b>{" "}
            {meaning ? sentence(meaning.says) : (problem ?? "…")}{" "}
            {meaning?.shows && <span class="bridge-shows">{sentence(meaning.shows)}</span>}{" "}
            {meaning?.forcing && <span class="tag brass">Forcing</span>}
          </p>
        </>
      ) : (
        <p>Tap any call to see what it means.</p>
      )}
    </div>
  );
}

const sentence = (text: string) =>
  text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, ".");
