/** The shooter's turn as it lies on the felt. */

import { Chips } from "../../parts/Chips";
import { Die } from "../../parts/Die";
import { counted, money } from "../../parts/format";
import { Group } from "../../parts/Group";
import { Figure, Meter, Stage } from "../../parts/Stage";
import { Stamp } from "../../parts/Stamp";
import { useLanded } from "../../parts/useLanded";
import type { LastTurn, QualifyView } from "./generated";
import { settledTurn } from "./view";

const UNTHROWN = [2, 3, 4, 5, 6];

interface Props {
  view: QualifyView;
  names: string[];
  /** The bet that this player is building, if any. */
  draft: number | null;
  /** Whether this player is to bet, and has had time to see how the last turn ended. */
  deciding: boolean;
}

export function Turn({ view, names, draft, deciding }: Props) {
  const settled = settledTurn(view);
  const aside = settled?.aside ?? view.aside;
  const total = useLanded(settled?.turn.total ?? view.total, view.rolls);
  const stake = draft ?? (settled ? null : view.bets[view.shooter]);
  const showsTerms = view.phase === "bet" && (deciding || !settled);
  return (
    <Stage
      head={
        settled ? <Verdict key={view.rolls} last={settled} names={names} /> : <Need view={view} />
      }
      trayLabel={showsTerms ? "What the five dice must add up to" : undefined}
      tray={
        showsTerms ? (
          <Terms view={view} />
        ) : (
          <div class="qualify-aside">
            {UNTHROWN.map((_, place) => {
              const face = aside[place];
              return (
                <span key={place} class="qualify-slot">
                  {face && <Die face={face} />}
                </span>
              );
            })}
            <b>{`= ${total}`}</b>
          </div>
        )
      }
    >
      <Cast view={view} />
      <div class="qualify-stake">
        {stake ? (
          <>
            <Chips cents={stake} />
            {draft ? `Your bet: ${money(stake)}` : `${money(stake)} at stake`}
          </>
        ) : null}
      </div>
    </Stage>
  );
}

/** What a bet is a bet on. It lies in the tray until there are dice to go there. */
function Terms({ view }: { view: QualifyView }) {
  const qualifies = view.total + view.needed;
  const par = qualifies - 1;
  const terms =
    view.banker === null
      ? [
          [`Under ${par}`, "pays everyone"],
          [String(par), "breaks even"],
          [`${qualifies} or more`, "rolls to win"],
        ]
      : [
          [`Under ${qualifies}`, "loses the bet"],
          [`${qualifies} or more`, "rolls to win"],
        ];
  return (
    <ul class="qualify-terms bare-list">
      {terms.map(([total, outcome]) => (
        <li key={total}>
          <b>{total}</b> {outcome}
        </li>
      ))}
    </ul>
  );
}

/** The latest dice, with the one to set aside or the ones that pay picked out. */
function Cast({ view }: { view: QualifyView }) {
  const settled = settledTurn(view);
  const payoff = settled?.payoff_roll ?? [];
  const cast = settled ? settled.aside.slice(-1) : view.cast;
  const thrown = payoff.length ? payoff : cast;
  const setAside = settled ? 0 : cast.indexOf(view.aside[view.aside.length - 1] ?? 0);
  return (
    <Group class="stage-dice qualify-dice" label="The roll">
      {thrown.map((face, place) => {
        const lit = payoff.length ? face === settled?.pay_number : place === setAside;
        return (
          <span key={`${view.rolls} ${place}`} class="spot" data-lit={lit}>
            <Die face={face} toss={view.rolls * 5 + place} />
          </span>
        );
      })}
      {thrown.length === 0 &&
        UNTHROWN.map((face) => (
          <span key={face} class="spot" aria-hidden="true">
            <Die face={face} />
          </span>
        ))}
    </Group>
  );
}

function Need({ view }: { view: QualifyView }) {
  const { total, needed, prospect, dice_left } = useLanded(view, view.rolls);
  if (view.phase === "payoff") {
    return (
      <Stamp tone="good" title={`Qualified with ${view.total}!`}>
        <span class="qualify-pays">
          Payoff Roll: every <Die face={view.pay_number ?? 0} /> pays
        </span>
      </Stamp>
    );
  }
  const left = counted(dice_left, "roll");
  const note = {
    open: total ? `${left} left` : "The highest die of each roll counts",
    sure: "Sure to qualify",
    lost:
      view.banker === null
        ? `Out of reach. Every pip under ${total + needed - 1} costs`
        : "Out of reach",
  }[prospect];
  return (
    <Figure label={total ? "Still needed" : "Needed to qualify"} value={String(needed)}>
      <Meter part={total / (total + needed)}>{note}</Meter>
    </Figure>
  );
}

function Verdict({ last, names }: { last: LastTurn; names: string[] }) {
  const { seat, total, matches, gain, opponents } = last.turn;
  const shooter = names[seat];
  const sum = money(Math.abs(gain));
  const several = opponents.length > 1;
  const others = several ? "each player" : names[opponents[0] ?? seat];
  if (gain > 0) {
    return (
      <Stamp tone="good" title={`${counted(matches, "match", "matches")}!`}>
        {`${shooter} wins ${sum} from ${others}`}
      </Stamp>
    );
  }
  if (gain === 0)
    return (
      <Stamp tone="plain" title={`${total} is par`}>
        Nothing changes hands
      </Stamp>
    );
  return (
    <Stamp tone="bad" title={last.pay_number ? `No ${last.pay_number}s` : `${total} falls short`}>
      {`${shooter} pays ${sum} to ${others}`}
    </Stamp>
  );
}
