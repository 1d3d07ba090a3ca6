/** How the turn stands: its total or its verdict, and the dice set aside. */

import { Die } from "../../parts/Die";
import { points } from "../../parts/format";
import { Figure, Meter } from "../../parts/Stage";
import { Stamp } from "../../parts/Stamp";
import type { FarkleView, Keep, LastTurn } from "./generated";
import { endedTurn, winnerOf } from "./view";

function Verdict({ turn, name }: { turn: LastTurn; name: string }) {
  if (turn.outcome === "six_of_a_kind") {
    return <Stamp tone="good" title="Six of a kind!">{`${name} wins on the spot`}</Stamp>;
  }
  if (turn.outcome === "scored") {
    return <Stamp tone="plain" title={`+${points(turn.points)}`} sudden>{`for ${name}`}</Stamp>;
  }
  const loss = turn.points ? `loses ${points(turn.points)}` : "scores nothing";
  const penalty = turn.penalty ? `, and ${points(turn.penalty)} for three in a row` : "";
  return <Stamp tone="bad" title="Farkle!">{`${name} ${loss}${penalty}`}</Stamp>;
}

/** The next thing that the turn's total has to reach. */
function Goal({ view, total }: { view: FarkleView; total: number }) {
  const { least_score: least, to_overtake: lead } = view;
  const entering = !view.on_board[view.turn] && view.rules.entry > 0;
  const way = (goal: number, to: string) => (
    <Meter part={total / goal}>
      {total < goal ? `${points(goal - total)} more to ${to}` : `Enough to ${to}`}
    </Meter>
  );
  if (lead !== null) return way(Math.max(lead, least), "take the lead");
  if (entering) return way(least, "get on the board");
  if (total > 0 && total < least) return way(least, "stop");
  const score = (view.scores[view.turn] ?? 0) + total;
  return (
    <Meter part={Math.max(score, 0) / view.rules.target}>
      {`${total ? "Would make" : "Has"} ${points(score)} of ${points(view.rules.target)}`}
    </Meter>
  );
}

interface Props {
  view: FarkleView;
  names: string[];
  /** The dice that are selected but not yet kept. */
  keep: Keep | undefined;
  hot: boolean;
  /** True for the moment in which everyone looks at a farkle. */
  held: boolean;
}

export function TurnTotal({ view, names, keep, hot, held }: Props) {
  const ended = endedTurn(view);
  const winner = winnerOf(view);
  if (winner !== undefined && !held && ended?.outcome !== "six_of_a_kind") {
    return (
      <Stamp tone="good" title="Game over" sudden>
        {`${names[winner]} wins with ${points(view.scores[winner] ?? 0)}`}
      </Stamp>
    );
  }
  if (ended) return <Verdict key={view.rolls} turn={ended} name={names[ended.seat] ?? ""} />;
  const total = view.turn_points + (keep?.points ?? 0);
  const label = hot ? "Hot dice!" : view.leader === null ? "This turn" : "Last round";
  return (
    <div class={hot ? "farkle-hot" : undefined}>
      <Figure label={label} value={points(total)}>
        <Goal view={view} total={total} />
      </Figure>
    </div>
  );
}

export function SetAside({ view, keep }: Pick<Props, "view" | "keep">) {
  const ended = endedTurn(view);
  const { kept, inherited } = ended ?? view;
  const total = ended?.points ?? view.turn_points;
  const carried = total - kept.reduce((sum, group) => sum + group.points, 0);
  const groups = keep ? [...kept, keep] : kept;
  if (groups.length === 0 && !carried) {
    return (
      <small>{view.phase === "over" ? "No dice were kept" : "Dice that are kept go here"}</small>
    );
  }
  return (
    <div class="farkle-aside" data-lost={ended?.outcome === "farkle"}>
      {carried > 0 && (
        <span class="farkle-kept farkle-carried">
          {carried === inherited ? "Piggyback" : "Hot dice"} <b>{points(carried)}</b>
        </span>
      )}
      {groups.map((group, index) => (
        <span key={index} class="farkle-kept" data-new={group === keep}>
          <span>
            {group.dice.map((face, place) => (
              <Die key={place} face={face} />
            ))}
          </span>
          <b>{`${group === keep ? "+" : ""}${points(group.points)}`}</b>
        </span>
      ))}
    </div>
  );
}
