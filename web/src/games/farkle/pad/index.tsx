import { counted, points } from "../../../parts/format";
import { Tiles } from "../../../parts/Tiles";
import type { PadClient, PadProps } from "../../screen";
import type { FarklePadView } from "../generated";
import { Form } from "./Form";
import { FARKLE, SIX_OF_A_KIND } from "./view";
import "./farkle-pad.css";

function noteOn(view: FarklePadView, seat: number): string {
  const needs = view.needs[seat];
  const farkles = view.farkles[seat];
  if (view.over) return "";
  if (needs !== undefined) return `needs ${points(needs)}`;
  if (view.leader !== null) return seat === view.leader ? "leads" : "done";
  if (seat === view.turn && view.to_inherit) return "may piggyback";
  if (farkles && view.rules.three_farkles_penalty) return counted(farkles, "farkle");
  return view.on_board[seat] ? "on the board" : "not on yet";
}

function Board({ view, names }: PadProps<FarklePadView>) {
  const { rules, leader, scores, over } = view;
  return (
    <>
      {!over && (
        <p class="pad-state">
          {leader === null ? (
            `Playing to ${points(rules.target)}${rules.entry ? ` · ${points(rules.entry)} to get on the board` : ""}`
          ) : (
            <strong>Last round: {points(scores[leader] ?? 0)} to beat</strong>
          )}
        </p>
      )}
      <Tiles
        names={names}
        presence={view.presence}
        turn={over ? -1 : view.turn}
        tile={(seat) => ({ score: points(scores[seat] ?? 0), note: noteOn(view, seat) })}
      />
    </>
  );
}

function inWords(entry: string): string {
  if (entry === SIX_OF_A_KIND) return "six of a kind";
  return entry === FARKLE ? "farkle" : points(Number(entry.split(" ")[1]));
}

export const pad: PadClient<FarklePadView> = {
  Board,
  Form,
  whoIsFirst: "Who rolls first?",
  inWords,
  presence: (view) => view.presence,
};
