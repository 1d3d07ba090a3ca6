import { useLayoutEffect, useState } from "preact/hooks";
import { Action } from "../../parts/Action";
import { cardOf, cardText } from "../../parts/cards";
import { money } from "../../parts/format";
import { Hand } from "../../parts/Hand";
import { Tabletop } from "../../parts/Tabletop";
import { useMedia } from "../../parts/useMedia";
import { useSlides } from "../../parts/useSlides";
import { useSteady } from "../../parts/useSteady";
import { contractInWords } from "./contracts";
import { HandBar } from "./HandBar";
import { HandOver } from "./HandOver";
import { Melds, MeldsCloseUp } from "./Melds";
import { OfferButtons, offerPrompt, Piles } from "./Offer";
import { type Place, placesFor } from "./places";
import { ReallyDiscard, WhichPlace } from "./Questions";
import { Staging, useStaging } from "./Staging";
import { boardSlots, seatSlots } from "./seatSlots";
import { useHandOrder } from "./useHandOrder";
import { meldName, type Props, STOCK, showsPot } from "./view";
import "./mayi.css";
import "./melds.css";
import "./board.css";
import "./dialogs.css";

const UPRIGHT_PHONE = "(max-width: 45.99rem) and (orientation: portrait)";
/** With more players than this, a phone has no room for both their seats and a middle. */
const MOST_AROUND_A_MIDDLE = 4;
/** Quicker than this, an answer to an offer was aimed at whatever was there before. */
const REACTION_SECONDS = 0.45;

export function Screen(props: Props) {
  const { table, view, seat, moves, names, play, curtain } = props;
  const order = useHandOrder(props);
  const staging = useStaging(view, moves);
  const guard = useSteady(table.window, REACTION_SECONDS);
  const [tapped, setTapped] = useState<string | null>(null);
  const [question, setQuestion] = useState<Place[] | "discard" | null>(null);
  const [lookingAt, lookAt] = useState<number | null>(null);
  const board = useMedia(UPRIGHT_PHONE) && names.length > MOST_AROUND_A_MIDDLE;

  const inSight = seat !== null && !curtain && view.phase !== "over";
  const playing = inSight && view.phase === "play" && view.turn === seat;
  const down = seat !== null && view.down[seat];
  const staged = playing && !down ? staging.groups?.flat() : undefined;
  const selected = inSight && order.cards.some(({ id }) => id === tapped) ? tapped : null;
  const card = selected && cardOf(selected);
  const places = card ? placesFor(card, moves, view.melds) : [];
  const open = playing ? view.playable.flatMap((each) => placesFor(each, moves, view.melds)) : [];

  useLayoutEffect(() => {
    setTapped(null);
    lookAt(null);
  }, [view.hand_number]);
  useLayoutEffect(() => {
    staging.close();
    setQuestion(null);
  }, [view.hand_number, view.turn]);
  useSlides([table.seq, inSight, staged?.join(), order.cards.map(({ id }) => id).join()]);

  /** Discard appears where Draw was, so a double tap must find no card selected. */
  function answer(move: string) {
    if (view.turn === seat) setTapped(null);
    return play(move);
  }

  async function playCard(move: string) {
    setQuestion(null);
    if (!selected || !(await play(move))) return;
    order.played(selected);
    setTapped(null);
  }

  function playOn(choices: Place[]) {
    if (choices.length > 1) setQuestion(choices);
    else if (choices[0]) playCard(choices[0].move);
  }

  function discard(thrown: string) {
    const precious = view.wild.includes(thrown) || view.playable.includes(thrown);
    if (precious && view.hand.length > 1) setQuestion("discard");
    else playCard(`discard ${thrown}`);
  }

  function prompt(): string {
    if (!playing) return offerPrompt(props);
    if (staged) {
      if (!staging.arrange) return `You do not hold ${contractInWords(view.hand_rules)} yet.`;
      if (staging.move) return "Lay them down, or tap a card to take it back.";
      return `Tap the cards for the lit ${staging.kinds[staging.filling]?.toLowerCase()}.`;
    }
    if (card && places.length) return `The ${cardText(card)} fits where the table is lit.`;
    if (staging.arrange) return "You have the contract. Go down, or discard.";
    if (open.length) return "Cards edged in green can play. Then discard.";
    if (card) return `Discard the ${cardText(card)}, or choose another.`;
    if (down || view.playable.length === 0) return "Choose a card to discard.";
    return "Choose a discard. Green cards can play once you are down.";
  }

  function controls() {
    if (!playing) return <OfferButtons {...props} play={answer} guard={guard} />;
    const { move } = staging;
    if (staged) {
      return (
        <>
          <Action label="Cancel" onPress={staging.close} />
          <Action label="Arrange for me" primary={!move} onPress={staging.arrange} />
          <Action
            label="Lay down"
            move="down"
            primary
            onPress={move ? () => play(move) : undefined}
          />
        </>
      );
    }
    const [first] = places;
    const oneMeld = first && places.every(({ number }) => number === first.number);
    return (
      <>
        {down ? (
          <Action
            move="add"
            label={first && places.every(({ swap }) => swap) ? "Swap the joker" : "Add to a meld"}
            detail={first && (oneMeld ? meldName(first.meld, names, seat) : "choose which")}
            primary
            onPress={first && (() => playOn(places))}
          />
        ) : (
          <Action
            label="Go down"
            move="down"
            detail={contractInWords(view.hand_rules)}
            primary={Boolean(staging.arrange)}
            onPress={() => {
              setTapped(null);
              staging.open();
            }}
          />
        )}
        <Action
          label="Discard"
          move="discard"
          detail={card && `the ${cardText(card)}`}
          primary={!first && !staging.arrange}
          onPress={card ? () => discard(card) : undefined}
        />
      </>
    );
  }

  const asking = card && { card, onPlay: playCard, onClose: () => setQuestion(null) };
  const melds = { view, names, open, places, onChoose: playOn, onLook: lookAt };
  return (
    <div class="mayi" data-board={board} data-brief={Boolean(staged || curtain)}>
      <Tabletop
        table={table}
        names={names}
        seat={seat}
        active={view.phase === "over" ? [] : [view.turn]}
        slots={(each) => (board ? boardSlots(melds, each) : seatSlots(view, each))}
        prompt={prompt()}
        cue={playing ? undefined : offerPrompt(props, false)}
        controls={controls()}
        facts={[
          ["Hand", `${view.hand_number} of ${view.rules.contracts.length}`],
          ["Dealer", names[view.dealer] ?? ""],
          ...(!showsPot(view) ? [] : [["Pot", money(view.pot)] as [string, string]]),
        ]}
      >
        <div class="mayi-middle" data-down={down} data-staging={Boolean(staged)}>
          {staged ? (
            <Staging staging={staging} />
          ) : (
            <>
              <Piles {...props} play={answer} guard={guard} />
              {!board && <Melds {...melds} />}
            </>
          )}
        </div>
        {view.phase !== "over" && (
          <HandBar
            view={view}
            order={inSight ? order : null}
            selected={selected}
            hide={props.hide}
          />
        )}
        {curtain}
        {inSight && (
          <Hand
            cards={order.cards.filter(({ id }) => !staged?.includes(id))}
            selected={selected}
            onTap={(id) => (staged ? staging.put(id) : setTapped(id === selected ? null : id))}
            onMove={order.move}
            from={STOCK}
          />
        )}
      </Tabletop>
      {asking && question === "discard" && (
        <ReallyDiscard {...asking} wild={view.wild.includes(asking.card)} down={Boolean(down)} />
      )}
      {asking && Array.isArray(question) && (
        <WhichPlace {...asking} places={question} names={names} lookUp={props.lookUp} />
      )}
      {lookingAt !== null && (
        <MeldsCloseUp view={view} names={names} first={lookingAt} onClose={() => lookAt(null)} />
      )}
      {!props.replay && <HandOver {...props} />}
    </div>
  );
}
