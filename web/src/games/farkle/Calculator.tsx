import { useState } from "preact/hooks";
import { getVerdict } from "../../api/odds";
import type { Rules } from "../../api/types";
import { Die } from "../../parts/Die";
import { counted } from "../../parts/format";
import { Group } from "../../parts/Group";
import { useSolved } from "../../parts/useSolved";
import type { Play } from "./generated";
import "./calculator.css";

const ONE_TO_SIX = [1, 2, 3, 4, 5, 6];
const NEW_TURN = { left: 0, points: "", triple: "", offered: false, dice: [] as number[] };

/** Takes real dice by tapping, and says what to keep and whether to roll. */
export function Calculator({ rules }: { rules: Rules }) {
  const [turn, setTurn] = useState(NEW_TURN);
  const [typedScores, setTypedScores] = useState(["", ""]);
  const { points, offered, dice } = turn;
  const all = Number(rules.dice);
  const count = Math.min(turn.left || all, all);
  const inheriting = offered && rules.piggyback === true;
  const triples = rules.add_to_triple && !inheriting ? triplesWithin(all - count) : [];
  const triple = triples.includes(turn.triple) ? turn.triple : "";
  const missing = count - dice.length;
  const position = {
    left: String(count),
    [inheriting ? "piggyback" : "points"]: points || "0",
    triple,
    scores: typedScores.map((text) => text.replace(/[,\s]/g, "") || 0).join(" "),
    ...(missing === 0 && { dice: dice.join(" ") }),
  };
  const askable = missing === 0 || (dice.length === 0 && points !== "");
  const question = JSON.stringify([rules, position]);
  const { value, problem } = useSolved(
    async () =>
      askable ? { question, ...(await getVerdict<Play>("farkle", { rules, position })) } : null,
    [question, askable],
  );
  const play = askable && !problem && value?.question === question ? value.verdict : null;
  const setDice = (dice: number[]) => setTurn({ ...turn, dice, offered: false });
  const goOn = ({ dice_left: left, points, triple }: Play) =>
    setTurn({ ...NEW_TURN, left, points: points ? `${points}` : "", triple: triple.join("") });

  return (
    <div class="calculator stack">
      <div class="calculator-fields">
        <Scores typed={typedScores} onChange={setTypedScores} />
        <Amount
          label={inheriting ? "Their points" : "Points in hand"}
          text={points}
          onChange={(points) => setTurn({ ...turn, points })}
        />
        <label class="field">
          Dice to roll
          <select
            value={count}
            onChange={({ currentTarget }) =>
              setTurn({ ...turn, left: Number(currentTarget.value), dice: [] })
            }
          >
            {ONE_TO_SIX.slice(0, all).map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </label>
        {triples.length > 0 && (
          <label class="field">
            Triple kept
            <select
              value={triple}
              onChange={({ currentTarget }) => setTurn({ ...turn, triple: currentTarget.value })}
            >
              <option value="">None</option>
              {triples.map((each) => (
                <option key={each} value={each}>
                  {[...each].join(" ")}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      {rules.piggyback === true && (
        <label class="calculator-offer">
          <input
            type="checkbox"
            checked={offered}
            onChange={() => setTurn({ ...turn, offered: !offered, dice: [] })}
          />
          The last player left these. Should I piggyback?
        </label>
      )}
      <Group class="calculator-dice" label="Add a die">
        {ONE_TO_SIX.map((face) => (
          <button
            key={face}
            type="button"
            aria-label={`Add a ${face}`}
            aria-disabled={missing === 0}
            onClick={() => missing > 0 && setDice([...dice, face])}
          >
            <Die face={face} />
          </button>
        ))}
      </Group>
      <Group class="calculator-dice calculator-tray felt" label="Your roll">
        {ONE_TO_SIX.slice(0, count).map((_, place) => {
          const face = dice[place];
          if (face === undefined) return <span key={place} class="calculator-gap" />;
          return (
            <button
              key={place}
              type="button"
              class={isKept(dice, place, play) ? "calculator-kept" : undefined}
              aria-label={`Take back the ${face}`}
              onClick={() => setDice(dice.filter((_, other) => other !== place))}
            >
              <Die face={face} />
            </button>
          );
        })}
      </Group>
      <div class="calculator-answer stack" aria-live="polite">
        {askable && problem && <p class="bad">{problem}</p>}
        {play && <Answer play={play} />}
        {missing > 0 && !inheriting && (
          <p class="muted">
            {dice.length > 0
              ? `Tap ${missing} more.`
              : `Tap the ${counted(count, "die", "dice")} that you rolled.`}
          </p>
        )}
      </div>
      <div class="button-row">
        {play?.roll && (missing === 0 || inheriting) && (
          <button type="button" class="button primary" onClick={() => goOn(play)}>
            {inheriting ? "Do that" : "Keep and roll on"}
          </button>
        )}
        <button type="button" class="button" onClick={() => setTurn(NEW_TURN)}>
          New turn
        </button>
      </div>
    </div>
  );
}

/** Such as "444" and "4444". */
function triplesWithin(kept: number): string[] {
  const sizes = ONE_TO_SIX.slice(2, kept);
  return sizes.flatMap((size) => ONE_TO_SIX.map((face) => `${face}`.repeat(size)));
}

/** Of dice that show the same face, those on the left are the ones kept. */
function isKept(dice: number[], place: number, play: Play | null): boolean {
  const alike = (some: number[]) => some.filter((face) => face === dice[place]).length;
  return alike(dice.slice(0, place)) < alike(play?.keep ?? []);
}

function Answer({ play }: { play: Play }) {
  return (
    <>
      <p class="calculator-headline">{play.headline}</p>
      {play.advice.length > 0 && (
        <ol>
          {play.advice.slice(0, 4).map(({ move, why }) => (
            <li key={move}>{why}</li>
          ))}
        </ol>
      )}
      {play.warning && <p class="fine-print">{play.warning}</p>}
    </>
  );
}

function Scores({ typed, onChange }: { typed: string[]; onChange: (typed: string[]) => void }) {
  const rival = (seat: number) => (typed.length > 2 ? `Rival ${seat}'s score` : "Rival's score");
  return (
    <>
      {typed.map((text, seat) => (
        <Amount
          key={seat}
          label={seat === 0 ? "Your score" : rival(seat)}
          text={text}
          onChange={(text) => onChange(typed.map((old, other) => (other === seat ? text : old)))}
        />
      ))}
      <div class="calculator-players button-row">
        <button type="button" class="button quiet" onClick={() => onChange([...typed, ""])}>
          Add a rival
        </button>
        {typed.length > 2 && (
          <button type="button" class="button quiet" onClick={() => onChange(typed.slice(0, -1))}>
            Remove one
          </button>
        )}
      </div>
    </>
  );
}

function Amount(props: { label: string; text: string; onChange: (text: string) => void }) {
  return (
    <label class="field">
      {props.label}
      <input
        inputMode="numeric"
        autocomplete="off"
        placeholder="0"
        value={props.text}
        onInput={({ currentTarget }) => props.onChange(currentTarget.value)}
      />
    </label>
  );
}
