import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Snapshot } from "../api/types";
import { spoken } from "./cards";
import { type SeatSlots, Seats } from "./Seats";
import { Story } from "./Story";
import { useLanded } from "./useLanded";
import "./tabletop.css";

/** Above this many players, the seats around a wide table shrink. */
const ROOMY = 12;

/** Why play has stopped, if the game itself does not know that it has. It replaces the prompt. */
export const Halt = createContext("");

interface Props {
  table: Snapshot;
  names: string[];
  seat: number | null;
  /** The seats to light up. */
  active: number[];
  /** Left out by a game that seats its players on the felt itself. */
  slots?: (seat: number) => SeatSlots;
  /** The count of rolls, so that the seats and the prompt do not give a roll away. */
  rolls?: number;
  /** Whose turn it is and what to do next. */
  prompt: string;
  /** Read aloud in place of a prompt that repeats the story. */
  cue?: string;
  /** The player's buttons. A spectator has none, and more felt. */
  controls: ComponentChildren;
  /** Standing facts such as the target, for the pad beside a wide table. */
  facts: [label: string, value: string][];
  /** More for the pad, under the facts. */
  notes?: ComponentChildren;
  /** What lies on the felt. */
  children: ComponentChildren;
}

/** The table that every game is played on: rail, felt, seats, prompt and story. */
export function Tabletop(props: Props) {
  const { table, names, seat, controls, facts, notes, children } = props;
  const { active, slots, prompt, cue, table: landed } = useLanded(props, props.rolls);
  const halt = useContext(Halt);
  const myTurn = !halt && seat !== null && landed.to_act.includes(seat);
  return (
    <div
      class="tabletop"
      data-status={table.status}
      data-halted={halt !== ""}
      data-seq={table.seq}
      data-crowded={names.length > ROOMY}
      data-sides={names.length > 3}
    >
      <div class="tabletop-table">
        <div class="tabletop-rail wood" />
        {slots && (
          <Seats seats={table.seats} names={names} me={seat} active={active} slots={slots} />
        )}
        <div class="tabletop-felt felt">
          <div class="tabletop-play">{children}</div>
          <p class="prompt" data-mine={myTurn} aria-hidden={myTurn}>
            {halt || prompt}
          </p>
          {/* The story tells of other people's turns, so only one's own is announced. */}
          <p class="visually-hidden" role="status">
            {myTurn && spoken(cue ?? prompt)}
          </p>
          {seat !== null && table.status !== "over" && (
            <div class="tabletop-controls">{controls}</div>
          )}
        </div>
      </div>
      <aside class="tabletop-pad paper" aria-label="The game so far">
        <dl class="tabletop-facts">
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {notes}
        <Story lines={table.story} />
      </aside>
    </div>
  );
}
