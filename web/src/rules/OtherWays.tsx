import { useState } from "preact/hooks";
import type { GameInfo } from "../api/types";
import { Dialog } from "../parts/Dialog";
import { listed } from "../parts/format";
import { namesOf } from "./finding";
import "./finder.css";

const SHOWN = 4;

interface Props {
  game: GameInfo;
  chosen?: string | undefined;
  onPick: (preset: string) => void;
}

/** The names that a game also goes by, and the list to pick one from. */
export function OtherWays({ game, chosen, onPick }: Props) {
  const [open, setOpen] = useState(false);
  const ways = Object.entries(game.variants).filter(([, { blurb }]) => blurb);
  if (ways.length < 2) return null;
  const names = ways.flatMap(([key]) => (key === chosen ? [] : namesOf(game, key).slice(0, 1)));

  function pick(preset: string) {
    setOpen(false);
    onPick(preset);
  }

  return (
    <>
      <button type="button" class="other-ways" onClick={() => setOpen(true)}>
        Also <u>{listed(names.length > SHOWN ? [...names.slice(0, SHOWN - 1), "more"] : names)}</u>
      </button>
      {open && (
        <Dialog title={`Ways to play ${game.title}`} onClose={() => setOpen(false)}>
          <div class="ways stack">
            {ways.map(([key, { title, blurb, also_called }]) => (
              <button
                key={key}
                type="button"
                class={key === chosen ? "button primary" : "button"}
                aria-pressed={key === chosen}
                onClick={() => pick(key)}
              >
                {title}{" "}
                <small>
                  {also_called.length > 0 && `Also called ${listed(also_called)}. `}
                  {blurb}
                </small>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
