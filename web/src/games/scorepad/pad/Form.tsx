import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Action } from "../../../parts/Action";
import { Confirm } from "../../../parts/Confirm";
import { counted, points } from "../../../parts/format";
import { Keypad } from "../../../parts/Keypad";
import { ShortName } from "../../../parts/ShortName";
import type { PadFormProps } from "../../screen";
import type { ScorepadView } from "../generated";

const digitsOf = (cell: string) => cell.replace(/\D/g, "");
const scoreOf = (cell: string) => Number(cell) || 0;

/** A minus shows as soon as it is tapped, before there is anything to take off. */
const shown = (cell: string) =>
  (cell.startsWith("-") ? "−" : "") + (digitsOf(cell) && points(Number(digitsOf(cell))));

/** A round: a box for each player, and one keypad that fills whichever box is lit. */
export function Form({ names, initial, draft, enter }: PadFormProps<ScorepadView>) {
  const own = useState(initial?.split(" ").slice(1) ?? []);
  const [typed, setTyped] = draft ?? own;
  const cells = names.map((_, seat) => typed[seat] ?? "");
  const [seat, setSeat] = useState(() => Math.max(0, cells.indexOf("")));
  // In a box that has only just been lit, the first digit replaces what was there.
  const [fresh, setFresh] = useState(true);
  const [finishing, setFinishing] = useState(false);
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    strip.current?.children[seat]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [seat, finishing]);

  const cell = cells[seat] ?? "";
  const sign = cell.startsWith("-") ? "-" : "";
  const fill = (text: string) => setTyped(cells.map((each, at) => (at === seat ? text : each)));
  const blanks = cells.filter((each) => !digitsOf(each)).length;
  const begun = blanks < names.length;
  const save = begun ? () => enter(`round ${cells.map(scoreOf).join(" ")}`) : undefined;
  const next = () => light((seat + 1) % names.length);

  function light(chosen: number) {
    setSeat(chosen);
    setFresh(true);
  }

  function type(digits: string) {
    setFresh(false);
    fill(digits && sign + digits);
  }

  if (finishing) {
    return (
      <Confirm
        yes="Finish the game"
        no="Keep playing"
        onYes={() => enter("stop")}
        onClose={() => setFinishing(false)}
      >
        <p>
          The game is scored as it stands.{" "}
          {begun && <strong>The round that you are typing is not saved.</strong>}
        </p>
      </Confirm>
    );
  }
  return (
    <div class="pad-fields">
      <div ref={strip} class="scorepad-boxes">
        {cells.map((each, at) => (
          <button
            key={at}
            type="button"
            class={at === seat ? "brass" : undefined}
            aria-label={`${names[at]}: ${shown(each) || "blank"}`}
            aria-pressed={at === seat}
            onClick={() => light(at)}
          >
            <ShortName names={names} seat={at} />
            <strong data-long={digitsOf(each).length > 4}>{shown(each)}</strong>
          </button>
        ))}
      </div>
      <p class="visually-hidden" aria-live="polite">
        {names[seat]} {shown(cell)}
      </p>
      <Keypad
        value={fresh ? "" : digitsOf(cell)}
        longest={7}
        onChange={type}
        onSign={() => fill((sign ? "" : "-") + digitsOf(cell))}
        onEnter={seat === names.length - 1 ? save : next}
      >
        {draft && (
          <button type="button" class="button quiet" onClick={() => setFinishing(true)}>
            Finish
          </button>
        )}
        <button type="button" class="button" aria-label="Next player" onClick={next}>
          Next
        </button>
        <Action
          label="Save"
          detail={begun && blanks > 0 ? counted(blanks, "blank") : "the round"}
          primary
          onPress={save}
        />
      </Keypad>
    </div>
  );
}
