/** The stock, the discard on offer, and the answers to it. */

import { Action } from "../../parts/Action";
import { Card, CardBack, CardSpace } from "../../parts/Card";
import { Countdown } from "../../parts/Countdown";
import { cardName, cardText } from "../../parts/cards";
import { counted, listed } from "../../parts/format";
import { Pictured } from "../../parts/Pictured";
import { ShortName } from "../../parts/ShortName";
import type { Guard } from "../../parts/useSteady";
import { useTapGuard } from "../../parts/useTapGuard";
import { type Props, STOCK, seatAt } from "./view";

type OfferProps = Props & { guard: Guard };

export function Piles({ table, view, seat, moves, play, act, guard, curtain }: OfferProps) {
  const { pile, claim } = view;
  const top = pile[pile.length - 1];
  const when = (move: string) =>
    moves.includes(move) && !curtain ? guard(() => play(move)) : undefined;
  const [draw, take] = [when("draw"), when("take")];
  const thrower = claim?.thrower ?? null;
  const passing = [table, ...table.also].some((own) => own.seat === seat && own.auto_pass);
  // Bots answer at once, and their countdown would look like a limit on one's own turn.
  const timed = claim?.waiting.some((each) => !table.seats[each]?.bot);
  return (
    <div class="mayi-piles">
      <button
        type="button"
        class="mayi-stock"
        aria-label={`Stock, ${counted(view.stock, "card")}`}
        aria-disabled={!draw}
        onClick={draw}
      >
        <CardBack />
        <span class="tag">{view.stock}</span>
      </button>
      <button
        type="button"
        class="mayi-discard"
        aria-disabled={!take}
        data-offered={view.phase === "claim"}
        onClick={take}
      >
        <Pictured name={`Discard pile, ${top ? cardName(top) : "empty"}`}>
          <CardSpace />
          {pile.map(
            (card, at) =>
              at >= pile.length - 2 && (
                <Card
                  key={`${at}${card}`}
                  card={card}
                  slide={`pile ${at}${card}`}
                  from={
                    view.phase !== "claim" ? undefined : thrower === null ? STOCK : seatAt(thrower)
                  }
                />
              ),
          )}
        </Pictured>
        {table.countdown && timed && <Countdown countdown={table.countdown} />}
      </button>
      {seat !== null &&
        !curtain &&
        !table.abandoned &&
        view.phase !== "over" &&
        !view.down[seat] && (
          <label class="mayi-pass">
            <input
              type="checkbox"
              checked={passing}
              onChange={() => act({ type: "pass_for_me", seat, on: !passing })}
            />
            <span>
              Pass for me <small>this hand</small>
            </span>
          </label>
        )}
    </div>
  );
}

/** While a shared device hides its hands, anyone at it can answer without looking. */
function SharedAnswers({ table, view, names, playFor, guard }: OfferProps) {
  const answering = view.claim?.waiting.filter((seat) => table.held.includes(seat)) ?? [];
  useTapGuard(answering.length);
  if (answering.length === 0) return null;
  return (
    <div class="mayi-askers">
      {answering.map((each) => (
        <Action
          key={each}
          move="may-i"
          label="May I?"
          detail={<ShortName names={names} seat={each} />}
          primary
          onPress={guard(() => playFor([each], "may-i"))}
        />
      ))}
      <Action
        label="Pass"
        move="pass"
        detail={answering.length > 1 && "all of us"}
        onPress={guard(() => playFor(answering, "pass"))}
      />
    </div>
  );
}

export function OfferButtons(props: OfferProps) {
  const { view, seat, moves, play, guard, curtain } = props;
  const card = cardText(view.claim?.card ?? "");
  if (curtain) return <SharedAnswers {...props} />;
  if (moves.includes("take")) {
    return (
      <>
        <Action move="take" label={`Take the ${card}`} onPress={guard(() => play("take"))} />
        <Action
          move="draw"
          label="Draw"
          detail="from the stock"
          primary
          onPress={guard(() => play("draw"))}
        />
      </>
    );
  }
  const open = moves.includes("may-i");
  const buys = view.buys_left[seat ?? 0] ?? 0;
  const extra = view.rules.penalty_cards;
  const price = extra ? `${card} + ${counted(extra, "card")}` : card;
  const left = `${counted(buys, "buy")} left`;
  const closed = view.down[seat ?? 0] ? "You are down" : left;
  return (
    <div class="mayi-ask">
      <Action
        move="may-i"
        label="May I?"
        detail={open ? `${price} · ${left}` : closed}
        primary
        onPress={open ? guard(() => play("may-i")) : undefined}
      />
      <Action move="pass" label="Pass" onPress={open ? guard(() => play("pass")) : undefined} />
    </div>
  );
}

/** What to say while this seat is not melding or discarding. */
export function offerPrompt(props: Props, withAskers = true): string {
  const { table, view, seat, moves, names, curtain } = props;
  const { claim, turn } = view;
  const me = curtain ? null : seat;
  const named = (seats: number[]) =>
    listed(seats.map((each) => (each === me ? "you" : (names[each] ?? ""))));
  if (!claim) return "";
  const card = cardText(claim.card);
  if (view.phase === "play") {
    if (claim.taker === turn) return `${names[turn]} took the ${card}, and is playing.`;
    const got = claim.taker === null ? "" : `${capital(named([claim.taker]))} got the ${card}. `;
    return `${got}${names[turn]} is playing.`;
  }
  const asked = withAskers && claim.askers.length ? `${capital(named(claim.askers))} asked. ` : "";
  if (me !== null && moves.includes("take")) return `${asked}Your turn: take the ${card}, or draw.`;
  if (me !== null && moves.includes("may-i")) {
    return `${asked}${names[turn]}’s turn. Do you want the ${card}?`;
  }
  if (table.waiting_for.length) return `Waiting for ${named(table.waiting_for)} to be ready.`;
  if (!claim.declined) return `${asked}${names[turn]} has first right to the ${card}.`;
  return `${asked}Waiting for ${named(claim.waiting)} to ask or pass.`;
}

const capital = (words: string) => words.replace(/^you\b/, "You");
