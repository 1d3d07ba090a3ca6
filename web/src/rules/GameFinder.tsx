import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameInfo } from "../api/types";
import { type Found, findGames } from "./finding";
import { onlyPad } from "./houseRules";
import "./finder.css";

interface Props {
  games: GameInfo[];
  /** `unknown` is a name that fits no game, and `found` is then the pads that can score it. */
  children: (found: Found[], unknown: string) => ComponentChildren;
}

export function GameFinder({ games, children }: Props) {
  const [typed, setTyped] = useState("");
  const found = findGames(games, typed);
  const unknown = found.length === 0 ? typed.trim() : "";
  return (
    <>
      <div class="game-finder">
        <input
          type="search"
          aria-label="Find a game"
          placeholder="Find a game: Zilch, Liverpool…"
          maxLength={40}
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <p aria-live="polite">
          {unknown && `“${unknown}” cannot be played here, but you can keep its score.`}
        </p>
      </div>
      {children(unknown ? games.filter(onlyPad).map((game) => ({ game })) : found, unknown)}
    </>
  );
}
