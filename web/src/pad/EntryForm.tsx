/** The entries that every pad shares, and the right form for changing any entry. */

import type { PadClient, PadFormProps } from "../games/screen";
import { points } from "../parts/format";
import { SeatAvatar } from "../parts/SeatAvatar";
import { ShortName } from "../parts/ShortName";
import { Adjust } from "./Adjust";

const SHARED: Record<string, ((name: string, amount: number) => string) | undefined> = {
  first: (name) => `${name} is first`,
  late: (name) => `${name} is late`,
  join: (name) => `${name} joins`,
  leave: (name) => `${name} leaves`,
  adjust: (name, amount) => `${name} ${amount > 0 ? "+" : ""}${points(amount)}`,
  stop: () => "The game ends",
};

const verbOf = (entry: string) => entry.split(" ")[0] ?? "";

/** Whether it is a turn, a hand or a deal, and so the game's own. */
const isScore = (entry: string) => !SHARED[verbOf(entry)];

const isAdjustment = (entry: string) => verbOf(entry) === "adjust";

export const isOpening = (entry: string) => verbOf(entry) === "first";

/** News of the players, and the end of the game, can only be removed. */
export const isChangeable = (entry: string) =>
  isScore(entry) || isAdjustment(entry) || isOpening(entry);

export function entryInWords(pad: PadClient<unknown>, entry: string, names: string[]): string {
  const [, seat = 0, amount = 0] = entry.split(" ").map(Number);
  return SHARED[verbOf(entry)]?.(names[seat] ?? "", amount) ?? pad.inWords?.(entry, names) ?? entry;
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

/** With no `initial`, it makes a new score. */
export function EntryForm({ pad, ...props }: PadFormProps<unknown> & { pad: PadClient<unknown> }) {
  const { initial } = props;
  if (initial === undefined || isScore(initial)) return <pad.Form {...props} />;
  if (isAdjustment(initial)) return <Adjust {...props} />;
  return isOpening(initial) ? <WhoIsFirst question={pad.whoIsFirst} {...props} /> : null;
}
