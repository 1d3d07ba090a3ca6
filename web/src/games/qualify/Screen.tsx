import { Action } from "../../parts/Action";
import { counted, listed, money, signedMoney } from "../../parts/format";
import type { SeatSlots } from "../../parts/Seats";
import { Tabletop } from "../../parts/Tabletop";
import { useHold } from "../../parts/useHold";
import { useKeys } from "../../parts/useKeys";
import type { ScreenProps } from "../screen";
import { ChipRack, useBet } from "./Bet";
import type { QualifyRules, QualifyView } from "./generated";
import { Turn } from "./Turn";
import { progress, settledTurn } from "./view";
import "./qualify.css";

export function Screen(props: ScreenProps<QualifyView>) {
  const { table, seat, view, moves, names, play, busy, replay } = props;
  const bet = useBet(seat, view.rules);
  const held = useHold(settledTurn(view) ? view.rolls : null, table.settings.pace);
  const betting = moves.length > 0 && view.phase === "bet";
  const rolling = moves.includes("roll");
  const ready = !busy && !held;

  async function placeBet() {
    if (await play(`bet ${bet.cents}`)) bet.placed();
  }
  const place = ready && betting && bet.cents !== null ? placeBet : undefined;
  const roll = ready && rolling ? () => play("roll") : undefined;
  useKeys({ b: place, r: roll });

  const betLabel = bet.cents === null ? "Bet" : `Bet ${money(bet.cents)}`;
  const rollDetail =
    view.phase === "payoff" ? "for the payoff" : counted(view.dice_left, "die", "dice");
  return (
    <div class="qualify" data-betting={betting}>
      <Tabletop
        table={table}
        names={names}
        seat={seat}
        active={table.to_act}
        slots={(other) => seatSlots(view, other)}
        rolls={view.rolls}
        facts={facts(view, names)}
        prompt={prompt(view, names, seat, moves.length > 0)}
        controls={
          <div class="qualify-controls">
            {betting && <ChipRack bet={bet} limits={view.rules} onEnter={place} />}
            {betting && <Action label="Clear" onPress={() => bet.type("")} />}
            <Action
              key="next"
              move={betting ? "bet" : "roll"}
              primary
              label={betting ? betLabel : "Roll"}
              detail={rolling && rollDetail}
              onPress={place ?? roll}
            />
          </div>
        }
      >
        <Turn
          view={view}
          names={names}
          draft={betting && !replay ? bet.cents : null}
          deciding={betting && !held}
        />
      </Tabletop>
    </div>
  );
}

function range({ min_bet, max_bet }: QualifyRules): string {
  if (min_bet === max_bet) return money(min_bet);
  return max_bet === null ? `${money(min_bet)} or more` : `${money(min_bet)} to ${money(max_bet)}`;
}

function prompt(view: QualifyView, names: string[], seat: number | null, mine: boolean): string {
  if (view.phase === "over") return "The game is over.";
  const bank = seat !== null && seat === view.banker ? "You have the bank. " : "";
  if (view.phase === "bet") {
    // A phone has no room for the facts, and a bet depends on how much of the game is left.
    if (mine && seat !== null)
      return `${progress(view).join(" ")}. ${names[seat]}, place your bet: ${range(view.rules)}.`;
    const waiting = view.to_bet.map((other) => names[other] ?? "");
    const who = waiting.length > 2 ? counted(waiting.length, "player") : listed(waiting);
    return `${bank}Waiting for ${who} to bet.`;
  }
  const name = names[view.shooter];
  if (view.phase === "payoff") {
    const hope = `for ${view.pay_number}s.`;
    return mine ? `${name}, roll all five ${hope}` : `${bank}${name} is rolling ${hope}`;
  }
  if (!mine) return `${bank}It is ${name}’s turn to roll.`;
  return view.aside.length ? `${name}, roll again.` : `Your turn, ${name}. Roll the dice.`;
}

function Net({ cents }: { cents: number }) {
  return (
    <span class={cents < 0 ? "bad" : cents > 0 ? "good" : undefined}>{signedMoney(cents)}</span>
  );
}

/** What the turn that lies on the table did to a seat's money. */
function change(view: QualifyView, seat: number): number {
  const turn = settledTurn(view)?.turn;
  if (turn?.seat === seat) return turn.gain * turn.opponents.length;
  return turn?.opponents.includes(seat) ? -turn.gain : 0;
}

function seatSlots(view: QualifyView, seat: number): SeatSlots {
  const bet = view.bets[seat];
  const paid = change(view, seat);
  return {
    score: <Net cents={view.money[seat] ?? 0} />,
    badge: (
      <>
        {paid !== 0 && (
          <span key={view.rolls} class="tag paper qualify-paid" aria-hidden="true">
            <Net cents={paid} />
          </span>
        )}
        {seat === view.banker && view.phase !== "over" && <span class="tag brass">Banker</span>}
        {bet && <span class="tag paper">{`Bet ${money(bet)}`}</span>}
      </>
    ),
  };
}

function facts(view: QualifyView, names: string[]): [string, string][] {
  const rows: [string, string][] = [progress(view), ["Bets", range(view.rules)]];
  if (view.banker !== null && view.phase !== "over")
    rows.push(["Banker", names[view.banker] ?? ""]);
  return rows;
}
