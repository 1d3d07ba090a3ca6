import { useState } from "preact/hooks";
import { listed } from "../../../parts/format";
import { Group } from "../../../parts/Group";
import { Keypad } from "../../../parts/Keypad";
import { Settling } from "../../../parts/Settling";
import { ShortName } from "../../../parts/ShortName";
import type { PadProps } from "../../screen";
import type { MayIPadView } from "../generated";
import { CardKeys, rankName } from "./CardKeys";
import { type HandEntry, OUT, writeHand } from "./handEntry";

interface Props extends PadProps<MayIPadView> {
  /** What is known already. */
  start: HandEntry;
  back: () => void;
  enter: (entry: string) => unknown;
}

interface Held {
  digits: string;
  /** The cards that were tapped to make `digits`, if it was not typed. */
  cards: string[];
}

const focus = (button: HTMLElement | null) => button?.focus();
const typed = (digits: string): Held => ({ digits, cards: [] });

/** The end of a hand: each player's points in turn, typed or added up from their cards. */
export function Count({ view, names, start, back, enter }: Props) {
  const [hands, setHands] = useState(() => start.figures.map(typed));
  const [seat, setSeat] = useState(start.out === 0 ? 1 : 0);
  /** As on a calculator, the first key replaces a figure that was there on arriving. */
  const [arrived, setArrived] = useState(true);
  const [byCards, setByCards] = useState(false);
  const [querying, setQuerying] = useState(false);
  const { digits, cards } = hands[seat] ?? typed("");
  const uncounted = hands.findIndex((hand, at) => at !== seat && !hand.digits);
  const figures = hands.map((hand) => hand.digits);
  const freeCards = Object.values(view.card_points).includes(0);
  /** A 0 went out, unless cards can count nothing. Then it is only the player who was named. */
  const isOut = (at: number) => figures[at] === OUT && (!freeCards || at === start.out);
  const out = [...figures.keys()].find(isOut) ?? null;
  const blind = start.blind && out === start.out;
  const tooHigh = [...figures.keys()].filter((at) => Number(figures[at]) > view.most_likely_points);

  function write(held: Held) {
    setHands(hands.map((hand, at) => (at === seat ? held : hand)));
    setArrived(false);
  }

  function tap(tapped: string[]) {
    const sum = tapped.reduce((total, card) => total + (view.card_points[card] ?? 0), 0);
    write({ digits: tapped.length ? String(sum) : "", cards: tapped });
  }

  function turnTo(other: number) {
    setSeat(other);
    setArrived(true);
  }

  function goOn() {
    if (!digits) return;
    if (uncounted >= 0) turnTo(uncounted);
    else if (tooHigh.length > 0) setQuerying(true);
    else score();
  }

  function score() {
    setQuerying(false);
    enter(writeHand({ figures, out, blind }, freeCards));
  }

  function recount() {
    setQuerying(false);
    turnTo(tooHigh[0] ?? seat);
  }

  if (querying) {
    return (
      <Settling>
        <Group class="mayi-pad-question" label="Is that right?">
          <h3>{listed(tooHigh.map((at) => `${figures[at]} for ${names[at]}`))}?</h3>
          <p role="alert">That is far more than the cards in one hand usually add up to.</p>
          <button type="button" class="button" onClick={score}>
            Yes, score it
          </button>
          <button type="button" class="button primary" ref={focus} onClick={recount}>
            Change it
          </button>
        </Group>
      </Settling>
    );
  }

  const switchKeys = (
    <button type="button" class="button" onClick={() => setByCards(!byCards)}>
      {byCards ? "Type points" : "Tap cards"}
    </button>
  );
  const backKey = (
    <button type="button" class="button quiet" onClick={back}>
      Back
    </button>
  );
  const nextKey = (
    <button type="button" class="button primary" disabled={!digits} onClick={goOn}>
      {uncounted >= 0 ? "Next" : "Score the hand"}
    </button>
  );

  return (
    <div class="mayi-pad-count" data-players={names.length}>
      <Group class="mayi-pad-figures" label="Points in this hand">
        {hands.map((hand, at) => (
          <button key={at} type="button" aria-pressed={at === seat} onClick={() => turnTo(at)}>
            <ShortName names={names} seat={at} />{" "}
            <b class={isOut(at) ? "good" : undefined}>
              {isOut(at) ? (blind ? "Blind" : "Out") : hand.digits}
            </b>
          </button>
        ))}
      </Group>
      <p role="status">
        {cards.length ? (
          `${cards.map(rankName).join(" + ")} = ${digits}`
        ) : (
          <>
            {byCards ? "Tap each card that " : "Type the points that "}
            <bdi>{names[seat]}</bdi> holds
            {!byCards && !freeCards && out === null && " (0 went out)"}
          </>
        )}
      </p>
      {byCards ? (
        <>
          <CardKeys worth={view.card_points} tapped={cards} onChange={tap} />
          <div class="mayi-pad-row">
            {backKey}
            {switchKeys}
            {nextKey}
          </div>
        </>
      ) : (
        <Keypad
          value={arrived ? "" : digits}
          longest={3}
          onChange={(value) => write(typed(value))}
          onEnter={goOn}
        >
          {backKey}
          {switchKeys}
          {nextKey}
        </Keypad>
      )}
    </div>
  );
}
