/** The entries that every pad shares, and the right form for changing any entry. */

import type { PadClient, PadFormProps } from "../games/screen";
import { SeatAvatar } from "../parts/SeatAvatar";
import { ShortName } from "../parts/ShortName";

const SHARED: Record<string, ((name: string) => string) | undefined> = {
  first: (name) => `${name} is first`,
  late: (name) => `${name} is late`,
  join: (name) => `${name} joins`,
  leave: (name) => `${name} leaves`,
  stop: () => "The game ends",
};

const verbOf = (entry: string) => entry.split(" ")[0] ?? "";

/** Whether it is a turn, a hand or a deal, and not news of the players. */
export const isScore = (entry: string) => !SHARED[verbOf(entry)];

export const isOpening = (entry: string) => verbOf(entry) === "first";

export function entryInWords(pad: PadClient<unknown>, entry: string, names: string[]): string {
  const name = names[Number(entry.split(" ")[1])] ?? "";
  return SHARED[verbOf(entry)]?.(name) ?? pad.inWords?.(entry, names) ?? entry;
}

interface FirstProps {
  question: string | undefined;
  names: string[];
  enter: (entry: string) => unknown;
}

export function WhoIsFirst({ question = "Who is first?", names, enter }: FirstProps) {
  return (
    <div class="stack">
      <h2 class="pad-question">{question}</h2>
      <div class="pad-names">
        {names.map((_, seat) => (
          <button
            key={seat}
            type="button"
            class="button large"
            onClick={() => enter(`first ${seat}`)}
          >
            <SeatAvatar seat={seat} />
            <ShortName names={names} seat={seat} />
          </button>
        ))}
      </div>
    </div>
  );
}

/** With no `initial`, it makes a new score. News of the players can only be removed. */
export function EntryForm({ pad, ...props }: PadFormProps<unknown> & { pad: PadClient<unknown> }) {
  const { initial } = props;
  if (initial === undefined || isScore(initial)) return <pad.Form {...props} />;
  return isOpening(initial) ? <WhoIsFirst question={pad.whoIsFirst} {...props} /> : null;
}
