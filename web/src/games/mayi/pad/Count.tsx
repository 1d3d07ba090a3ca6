import { useState } from "preact/hooks";
import { Group } from "../../../parts/Group";
import { Keypad } from "../../../parts/Keypad";
import { ShortName } from "../../../parts/ShortName";
import type { PadProps } from "../../screen";
import type { MayIPadView } from "../generated";
import { CardKeys, rankName } from "./CardKeys";

const OUT = "0";

interface Props extends PadProps<MayIPadView> {
  /** By seat, the digits known already. */
  start: string[];
  back: () => void;
  done: (points: string[]) => void;
}

interface Held {
  digits: string;
  /** The cards that were tapped to make `digits`, if it was not typed. */
  cards: string[];
}

const typed = (digits: string): Held => ({ digits, cards: [] });

/** The end of a hand: each player's points in turn, typed or added up from their cards. */
export function Count({ view, names, start, back, done }: Props) {
  const [hands, setHands] = useState(() => start.map(typed));
  const [seat, setSeat] = useState(() => start.findIndex((digits) => digits !== OUT));
  /** As on a calculator, the first key replaces a figure that was there on arriving. */
  const [arrived, setArrived] = useState(true);
  const [byCards, setByCards] = useState(false);
  const { digits, cards } = hands[seat] ?? typed("");
  const uncounted = hands.findIndex((hand, at) => at !== seat && !hand.digits);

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
    else done(hands.map((hand) => hand.digits));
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
            <b class={hand.digits === OUT ? "good" : undefined}>
              {hand.digits === OUT ? "Out" : hand.digits}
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
            <bdi>{names[seat]}</bdi> holds{!byCards && !hands.some(isOut) && " (0 went out)"}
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

const isOut = (hand: Held) => hand.digits === OUT;
