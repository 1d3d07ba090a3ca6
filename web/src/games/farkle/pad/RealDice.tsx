import { useState } from "preact/hooks";
import { Action } from "../../../parts/Action";
import { Die } from "../../../parts/Die";
import { counted, points } from "../../../parts/format";
import { Group } from "../../../parts/Group";
import { Settling } from "../../../parts/Settling";
import { useKept } from "../../../parts/useKept";
import type { PadFormProps } from "../../screen";
import type { FarklePadView } from "../generated";
import { Advice } from "./Advice";
import { DiceLeft } from "./DiceLeft";
import { FARKLE, SIX_OF_A_KIND } from "./view";

const FACES = [1, 2, 3, 4, 5, 6];

interface Roll {
  count: number;
  /** The turn's points before this roll. */
  inHand: number;
  /** Which of the view's lists of keeps it is scored by. */
  triple: string;
  dice: number[];
  /** The places of the dice to keep. Null for the keep that scores most. */
  chosen: number[] | null;
}

const toRoll = (count: number, inHand = 0, triple = ""): Roll => ({
  count,
  inHand,
  triple,
  dice: [],
  chosen: null,
});

/** Where some faces lie among the dice, or null if they are not all there. */
function placesOf(faces: number[], dice: number[]): number[] | null {
  const places: number[] = [];
  for (const face of faces) {
    places.push(dice.findIndex((die, place) => die === face && !places.includes(place)));
  }
  return places.includes(-1) ? null : places;
}

/** A turn tapped in roll by roll, and scored from the server's list of keeps. */
export function RealDice({ view, stale, enter }: PadFormProps<FarklePadView>) {
  const firstRoll = toRoll(view.rules.dice);
  const [roll, setRoll] = useState(firstRoll);
  const [earlier, setEarlier] = useState<Roll[]>([]);
  const [coached, setCoached] = useKept("pads", "coach", false);
  const [inheriting, setInheriting] = useState(false);
  const { count, inHand, triple, dice } = roll;
  const keeps = view.keeps[triple] ?? [];
  const complete = dice.length === count;
  const best = complete ? keeps.map(([faces]) => placesOf(faces, dice)).find(Boolean) : null;
  const chosen = roll.chosen ?? best ?? [];
  const kept = dice.filter((_, place) => chosen.includes(place));
  const keep = keeps.find(([faces]) => faces.length === kept.length && placesOf(faces, kept));
  const worth = keep?.[1];
  const total = inHand + (worth ?? 0);
  const next = worth ? view.next_rolls[count - kept.length] : undefined;
  const wins = view.winning_rolls.some((faces) => placesOf(faces, dice));
  // While entries wait, the least score may be another player's.
  const short = !stale && total < view.least_score;

  function toggle(place: number) {
    const others = chosen.filter((other) => other !== place);
    setRoll({ ...roll, chosen: chosen.includes(place) ? others : [...others, place] });
  }

  function goOn(following: Roll) {
    setEarlier([...earlier, roll]);
    setRoll(following);
    setInheriting(false);
  }

  // Hot dice end a triple.
  const rollOn = (left: number) => goOn(toRoll(left, total, kept.length < count ? keep?.[2] : ""));

  function back() {
    if (dice.length > 0) return setRoll({ ...roll, dice: dice.slice(0, -1), chosen: null });
    setRoll(earlier[earlier.length - 1] ?? firstRoll);
    setEarlier(earlier.slice(0, -1));
  }

  function prompt() {
    const held = inHand ? `${points(inHand)} in hand. ` : "";
    if (!complete) return `${held}Tap the ${counted(count, "die", "dice")} as rolled.`;
    if (wins) return "Six of a kind!";
    if (!best) return "Nothing scores.";
    if (!worth) return "Keep only dice that score, and at least one.";
    return `${points(total)} in hand. Tap a die to keep it or put it back.`;
  }

  function stopping() {
    if (next?.forced) return "hot dice must roll";
    return next && short ? `needs ${points(view.least_score)}` : points(total);
  }

  if (inheriting) {
    return (
      <DiceLeft
        most={view.rules.dice}
        onPick={(left) => goOn(toRoll(left, view.to_inherit))}
        onBack={() => setInheriting(false)}
      />
    );
  }
  const mayInherit = view.to_inherit > 0 && !stale && !inHand && dice.length === 0;

  return (
    <>
      <Group class="farkle-pad-dice felt" label="The roll">
        {FACES.slice(0, count).map((_, place) => {
          const face = dice[place];
          if (face === undefined) return <span key={place} class="farkle-pad-gap" />;
          return (
            <button
              key={place}
              type="button"
              aria-label={`Keep the ${face}`}
              aria-pressed={chosen.includes(place)}
              onClick={() => best && toggle(place)}
            >
              <Die face={face} />
            </button>
          );
        })}
      </Group>
      <div class="farkle-pad-prompt">
        <p aria-live="polite">{prompt()}</p>
        <button
          type="button"
          class="button quiet"
          aria-pressed={coached}
          onClick={() => setCoached(!coached)}
        >
          Coach
        </button>
        <button type="button" class="button quiet" onClick={back}>
          Back
        </button>
      </div>
      {complete ? (
        <p class="farkle-pad-advice" aria-live="polite">
          {coached && best && !stale && <Advice {...{ view, dice, inHand, triple }} />}
        </p>
      ) : (
        <Group class="farkle-pad-dice" label="Add a die">
          {FACES.map((face) => (
            <button
              key={face}
              type="button"
              aria-label={`Add a ${face}`}
              onClick={() => setRoll({ ...roll, dice: [...dice, face] })}
            >
              <Die face={face} />
            </button>
          ))}
        </Group>
      )}
      <div class="farkle-pad-actions">
        {wins ? (
          <Action label="Win the game" primary onPress={() => enter(SIX_OF_A_KIND)} />
        ) : best ? (
          <>
            <Action
              label="Keep and roll"
              detail={next ? counted(next.dice, "die", "dice") : ""}
              onPress={next && (() => rollOn(next.dice))}
            />
            <Action
              label="Stop and score"
              detail={stopping()}
              primary
              onPress={next && !next.forced && !short ? () => enter(`turn ${total}`) : undefined}
            />
          </>
        ) : (
          <Settling>
            {mayInherit && (
              <Action
                label="Piggyback"
                detail={`on ${points(view.to_inherit)}`}
                onPress={() => setInheriting(true)}
              />
            )}
            <Action label="Farkle" primary={complete} onPress={() => enter(FARKLE)} />
          </Settling>
        )}
      </div>
    </>
  );
}
