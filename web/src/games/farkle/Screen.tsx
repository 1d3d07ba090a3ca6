import { useState } from "preact/hooks";
import { Action } from "../../parts/Action";
import { counted, money, points, shownStakes } from "../../parts/format";
import type { SeatSlots } from "../../parts/Seats";
import { Stage } from "../../parts/Stage";
import { Tabletop } from "../../parts/Tabletop";
import { useHold } from "../../parts/useHold";
import { useKeys } from "../../parts/useKeys";
import { useTapGuard } from "../../parts/useTapGuard";
import type { ScreenProps } from "../screen";
import type { FarkleView, Keep } from "./generated";
import { keepFor, toggled } from "./selection";
import { Throw } from "./Throw";
import { SetAside, TurnTotal } from "./Turn";
import { endedTurn, winnerOf } from "./view";
import "./farkle.css";

const dice = (count: number) => counted(count, "die", "dice");

export function Screen({ table, seat, view, moves, names, play, busy }: ScreenProps<FarkleView>) {
  const [selection, select] = useState({ roll: view.rolls, places: [] as number[] });
  const ended = endedTurn(view);
  const held = useHold(ended?.outcome === "farkle" ? view.rolls : null, table.settings.pace);

  const ready = moves.length > 0 && !busy && !held;
  const choosing = moves.length > 0 && view.phase === "keep";
  const picked = selection.roll === view.rolls ? selection.places : [];
  const keep = keepFor(picked, view.roll, view.keeps);
  // With no dice selected, stopping takes the best keep.
  const lastKeep = keep ?? view.keeps.find((each) => each.may_stop);
  const mayStop = choosing ? lastKeep?.may_stop : moves.includes("bank");
  // Hot dice are usually rolled in the same tap that keeps them, so that roll shows them too.
  const rolledAfresh = view.turn_points > view.inherited && view.kept.length === 0;
  const hot = view.hot_dice || rolledAfresh || keep?.hot_dice === true;

  const send = (first: Keep | undefined, move: "roll" | "bank") =>
    first ? play(`keep ${first.dice.join(" ")}`, move) : play(move);
  const roll = ready && (keep || !choosing) ? () => send(keep, "roll") : undefined;
  const stop = ready && mayStop ? () => send(lastKeep, "bank") : undefined;
  const offer = moves.includes("piggyback") ? view.piggyback : null;
  const piggyback = ready && offer ? () => play("piggyback") : undefined;
  // Piggyback stands where Stop and score does.
  useTapGuard(offer === null);
  const tap = (place: number) =>
    select((old) => {
      const places = old.roll === view.rolls ? old.places : [];
      return { roll: view.rolls, places: toggled(place, places, view.roll, view.keeps) };
    });
  const dieKeys = choosing ? view.roll.map((_, place) => [place + 1, () => tap(place)]) : [];
  const letters = { r: roll, k: choosing ? roll : undefined, s: stop, p: piggyback };
  useKeys({ ...Object.fromEntries(dieKeys), ...letters });

  const name = names[view.turn] ?? "";
  const stopsWith = view.turn_points + (lastKeep?.points ?? 0);
  return (
    <Tabletop
      table={table}
      names={names}
      seat={seat}
      active={held && ended ? [ended.seat] : table.to_act}
      slots={(other) => seatSlots(view, other)}
      rolls={view.rolls}
      facts={facts(view)}
      prompt={
        held && ended && view.phase !== "over"
          ? `No dice score for ${names[ended.seat]}. ${name} is next.`
          : prompt(view, name, moves.length > 0, keep)
      }
      controls={
        <>
          <Action
            primary
            move={choosing ? "keep" : "roll"}
            label={choosing ? "Keep" : "Roll"}
            detail={
              choosing
                ? keep && `and roll ${dice(keep.dice_left)}`
                : moves.length > 0 && dice(view.dice_left)
            }
            onPress={roll}
          />
          {offer ? (
            <Action
              key="piggyback"
              label="Piggyback"
              move="piggyback"
              detail={`${points(offer.points)} and ${dice(offer.dice)}`}
              onPress={piggyback}
            />
          ) : (
            <Action
              label="Stop and score"
              move="bank"
              detail={mayStop && `${points(stopsWith)} points`}
              onPress={stop}
            />
          )}
        </>
      }
    >
      <Stage
        head={<TurnTotal view={view} names={names} keep={keep} hot={hot} held={held} />}
        tray={<SetAside view={view} keep={keep} />}
      >
        <Throw view={view} picked={picked} onTap={choosing ? tap : undefined} />
      </Stage>
    </Tabletop>
  );
}

function prompt(view: FarkleView, name: string, mine: boolean, keep: Keep | undefined): string {
  if (view.phase === "over") return "The game is over.";
  if (view.phase === "roll") {
    if (view.to_overtake !== null) {
      const needs = `${points(Math.max(view.to_overtake, view.least_score))} to take the lead.`;
      return mine
        ? `Last round, ${name}! Roll: you need ${needs}`
        : `Last round! ${name} needs ${needs}`;
    }
    if (view.piggyback) {
      const start = `piggyback on ${points(view.piggyback.points)}`;
      return mine ? `${name}, roll afresh, or ${start}.` : `Will ${name} ${start}?`;
    }
    return mine ? `Your turn, ${name}. Roll the dice.` : `It is ${name}’s turn to roll.`;
  }
  if (!mine) {
    if (view.phase === "keep") return `${name} is choosing dice to keep.`;
    return view.may_stop ? `Will ${name} roll on, or stop?` : `${name} has to roll on.`;
  }
  if (view.phase === "keep" && !keep) {
    const worth = points(view.rules.no_score);
    if (view.no_score) return `A roll of nothing is worth ${worth}! Tap a die, ${name}.`;
    const [face] = view.triple;
    if (face && view.roll.includes(face)) return `${name}, tap dice to keep. ${face}s score too.`;
    return `${name}, tap the dice that you want to keep.`;
  }
  const { may_stop, dice_left } = keep ?? view;
  const rollOn = keep ? `keep and roll ${dice(dice_left)}` : `roll ${dice(dice_left)}`;
  return may_stop
    ? `${name}, ${rollOn}, or stop and score.`
    : `${name}, ${rollOn}. You cannot stop yet.`;
}

function seatSlots(view: FarkleView, seat: number): SeatSlots {
  const winner = winnerOf(view);
  const score = view.scores[seat] ?? 0;
  const farkles = view.rules.three_farkles_penalty ? (view.farkles[seat] ?? 0) : 0;
  return {
    score: points(score),
    progress: score / view.rules.target,
    badge:
      seat === (winner ?? view.leader) ? (
        <span class="tag brass">{winner === undefined ? "Leader" : "Winner"}</span>
      ) : (
        farkles > 0 && <span class="tag paper">{counted(farkles, "farkle")}</span>
      ),
  };
}

function facts({ rules, leader, scores, pot }: FarkleView): [string, string][] {
  const rows: [string, string][] = [["Playing to", points(rules.target)]];
  if (rules.entry) rows.push(["To get on the board", points(rules.entry)]);
  if (pot && shownStakes() !== "hidden") rows.push(["In the pot", money(pot)]);
  if (leader !== null) rows.push(["Score to beat", points(scores[leader] ?? 0)]);
  return rows;
}
