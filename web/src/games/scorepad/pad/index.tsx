import { counted, listed, points } from "../../../parts/format";
import type { PadClient, PadProps } from "../../screen";
import type { ScorepadView } from "../generated";
import { Form } from "./Form";
import "./scorepad.css";

const MOST_NAMED = 2;
const MOST_TOLD = 6;

function Board({ view: { rules, rounds, leaders, over }, names }: PadProps<ScorepadView>) {
  const facts = [
    over
      ? `After ${counted(rounds, "round")}`
      : `Round ${rounds + 1}${rules.rounds ? ` of ${rules.rounds}` : ""}`,
    !over && rules.target && `Ends at ${points(rules.target)}`,
    rules.wins === "lowest" ? "Lowest wins" : "Highest wins",
  ];
  const ahead =
    leaders.length > MOST_NAMED
      ? `${leaders.length} players`
      : listed(leaders.map((seat) => names[seat] ?? ""));
  return (
    <p class="pad-state scorepad-state">
      <span>{facts.filter(Boolean).join(" · ")}</span>
      {ahead && !over && (
        <strong class="clipped">{`${ahead} ${leaders.length > 1 ? "lead" : "leads"}`}</strong>
      )}
    </p>
  );
}

function inWords(entry: string, names: string[]): string {
  const scores = entry.split(" ").slice(1).map(Number).map(points);
  if (scores.length > MOST_TOLD) return "a round";
  return scores.map((score, seat) => `${names[seat]} ${score}`).join(", ");
}

export const pad: PadClient<ScorepadView> = { Board, Form, inWords };
