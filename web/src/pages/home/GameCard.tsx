import { useState } from "preact/hooks";
import { getGameRules } from "../../api/routes";
import type { GameInfo } from "../../api/types";
import { clients } from "../../games/registry";
import { Link } from "../../parts/router";
import { lessonPath, useLessonTitles } from "../../rules/LessonLinks";
import { RulesDialog } from "../../rules/RulesDialog";

interface Props {
  game: GameInfo;
  onPlayNow: () => void;
  onWithFriends: () => void;
}

export function GameCard({ game, onPlayNow, onWithFriends }: Props) {
  const [reading, setReading] = useState(false);
  const lessons = useLessonTitles(game);
  const Emblem = clients[game.name]?.Emblem;
  const players = game.fewest === game.most ? game.most : `${game.fewest} to ${game.most}`;
  return (
    <li class="game-card panel paper" aria-label={game.title}>
      <div class="game-card-emblem felt" aria-hidden="true">
        {Emblem && <Emblem />}
      </div>
      <div class="game-card-words">
        <h2>{game.title}</h2>
        <p>{game.blurb}</p>
        <p class="fine-print">{players} players</p>
      </div>
      <p class="game-card-facts fine-print">
        {lessons.length > 0 && (
          <Link to={lessonPath(game)} class="text-button">
            Learn by playing
          </Link>
        )}
        <button type="button" class="text-button" onClick={() => setReading(true)}>
          How to play
        </button>
      </p>
      <div class="button-row">
        <button type="button" class="button primary" onClick={onPlayNow}>
          Play now
        </button>
        <button type="button" class="button" onClick={onWithFriends}>
          With friends
        </button>
        {game.modes.includes("pad") && (
          <Link to={`/pad/${game.name}`} class="button quiet">
            Keep score
          </Link>
        )}
      </div>
      {reading && (
        <RulesDialog
          game={game}
          load={() => getGameRules(game.name)}
          onClose={() => setReading(false)}
        />
      )}
    </li>
  );
}
