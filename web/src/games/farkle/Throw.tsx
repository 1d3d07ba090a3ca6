import { useMemo } from "preact/hooks";
import { Die } from "../../parts/Die";
import { Group } from "../../parts/Group";
import type { FarkleView } from "./generated";
import { placesOf } from "./selection";
import { endedTurn } from "./view";

const UNTHROWN = [1, 2, 3, 4, 5, 6];

interface Props {
  view: FarkleView;
  picked: number[];
  /** Undefined unless this player is choosing dice. */
  onTap: ((place: number) => void) | undefined;
}

/** The latest roll's dice: those left on the table, and those kept from it. */
function latestRoll(view: FarkleView): { left: number[]; kept: number[] } {
  const ended = endedTurn(view);
  const { roll, kept } = ended ?? view;
  const keptFrom = view.phase === "choose" || ended?.outcome === "scored";
  return { left: roll, kept: keptFrom ? (kept[kept.length - 1]?.dice ?? []) : [] };
}

/** The dice on the felt, which stay where they fell until the next roll. */
export function Throw({ view, picked, onTap }: Props) {
  const { left, kept } = latestRoll(view);
  const faces = String([...left, ...kept].sort());
  // Remembered by the roll, so that a keep does not reorder it.
  const roll = useMemo(() => [...left, ...kept], [view.rolls, faces]);
  const lit = view.phase === "keep" ? picked : placesOf(kept, roll, picked);

  if (roll.length === 0) {
    return (
      <div class="stage-dice farkle-dice" aria-hidden="true">
        {UNTHROWN.slice(0, view.rules.dice).map((face) => (
          <span key={face} class="spot">
            <Die face={face} />
          </span>
        ))}
      </div>
    );
  }
  return (
    <Group class="stage-dice farkle-dice" label="The roll">
      {roll.map((face, place) => {
        const scores = view.keeps.some((keep) => keep.dice.includes(face));
        return (
          <button
            key={place}
            type="button"
            class="spot"
            aria-label={`Die ${place + 1}: ${face}`}
            aria-pressed={lit.includes(place)}
            aria-disabled={!(onTap && scores)}
            data-face={face}
            data-lit={lit.includes(place)}
            onClick={() => onTap?.(place)}
          >
            <Die key={view.rolls} face={face} toss={view.rolls * 6 + place} />
            {onTap && scores && <kbd key={`key ${view.rolls}`}>{place + 1}</kbd>}
          </button>
        );
      })}
    </Group>
  );
}
