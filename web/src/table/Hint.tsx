import { createPortal } from "preact";
import { useRef, useState } from "preact/hooks";
import type { GameInfo, Snapshot } from "../api/types";
import { Certainty } from "../parts/Certainty";
import { IconButton } from "../parts/Icon";
import { Loaded } from "../parts/Loaded";
import { Said } from "../parts/Pictured";
import { useFetched } from "../parts/useFetched";
import { positionOf } from "../session/position";
import type { Session } from "../session/useSession";
import { type Box, clearSpot } from "./clearSpot";
import { usePointing } from "./usePointing";
import "./hint.css";

/** What a player would rather see than the seats, the prompt or the story. */
const PIECES = ".stage :is([data-card], [data-face], .die, .tabletop-controls button)";
const RING_PIXELS = 8;

/** What the frame around a game tells its hints. */
export interface HintSetting {
  /** The place in the top bar for the button. */
  slot: HTMLElement | null;
  solving: boolean;
}

interface Props extends HintSetting {
  session: Session;
  seat: number;
  /** Empty while there is nothing to hint at, or the seat's cards are covered. */
  moves: string[];
  inWords: (move: string) => string;
  pointsAt: (move: string) => string[];
  play: (move: string) => void;
}

export const offersHints = (table: Snapshot, game: GameInfo) =>
  game.has_coach && table.settings.hints && table.status === "playing";

/** The Hint button, and the note that it brings up. */
export function Hint(props: Props) {
  const { session, seat, moves, slot } = props;
  const position = positionOf(session.table, seat, moves);
  const [askedAt, setAskedAt] = useState<string | null>(null);
  const open = askedAt === position;
  if (askedAt && !open) setAskedAt(null);
  const button = useRef<HTMLButtonElement>(null);

  function close() {
    setAskedAt(null);
    button.current?.focus();
  }

  return (
    <>
      {slot &&
        createPortal(
          <button
            ref={button}
            type="button"
            class="button quiet"
            aria-disabled={moves.length === 0}
            aria-expanded={open}
            onClick={() => setAskedAt(open || moves.length === 0 ? null : position)}
          >
            Hint
          </button>,
          slot,
        )}
      <div class="hint-place" aria-live="polite">
        {open && <Note {...props} onClose={close} />}
      </div>
    </>
  );
}

function boxOf(element: Element, margin = 0): Box {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return { left: left - margin, right: right + margin, top: top - margin, bottom: bottom + margin };
}

/** Slides the note up from the foot of the table, if it would hide something there. */
function keepClear(note: HTMLElement | null, lit: Element[]) {
  const [place, table] = [note?.parentElement, note?.closest(".play")];
  if (!note || !place || !table) return;
  const pointed = lit.map((each) => boxOf(each, RING_PIXELS));
  const pieces = [...table.querySelectorAll(PIECES)].map((each) => boxOf(each));
  note.style.top = `${-clearSpot(boxOf(place), boxOf(table).top, pointed, pieces)}px`;
}

function Note(props: Props & { onClose: () => void }) {
  const { session, seat, solving, inWords, pointsAt, play, onClose } = props;
  const fetched = useFetched(() => session.hint(seat), [solving]);
  const advice = fetched.value;
  const note = useRef<HTMLElement>(null);
  usePointing(advice ? pointsAt(advice.move) : [], (lit) => keepClear(note.current, lit), [
    fetched,
  ]);
  return (
    <section ref={note} class="hint paper" aria-label="Hint">
      <h2>
        {advice ? <Said text={inWords(advice.move)} /> : "Hint"}{" "}
        {advice && <Certainty exact={advice.exact} />}
      </h2>
      {advice && (
        <button type="button" class="button primary" onClick={() => play(advice.move)}>
          Do it
        </button>
      )}
      <IconButton name="cross" label="Close the hint" onPress={onClose} />
      <Loaded from={fetched}>
        {({ why, exact }) => (
          <p>
            <Said text={why} />{" "}
            {solving && !exact && <em>The coach is still solving these rules.</em>}
          </p>
        )}
      </Loaded>
    </section>
  );
}
