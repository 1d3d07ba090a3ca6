import { useState } from "preact/hooks";
import { getGameRules } from "../../api/routes";
import { clients } from "../../games/registry";
import { Link } from "../../parts/router";
import { type Found, titleOf } from "../../rules/finding";
import { onlyPad } from "../../rules/houseRules";
import { lessonPath, useLessonTitles } from "../../rules/LessonLinks";
import { OtherWays } from "../../rules/OtherWays";
import { RulesDialog } from "../../rules/RulesDialog";

interface Props {
  found: Found;
  /** The name of a game that is not here, for a pad to take. */
  unknown: string;
  onPlayNow: (way: Found) => void;
  onWithFriends: (way: Found) => void;
}

export function GameCard({ found, unknown, onPlayNow, onWithFriends }: Props) {
  const [way, setWay] = useState(found);
  const { game, preset } = way;
  const query = new URLSearchParams({
    ...(preset && { preset }),
    ...(unknown && { name: unknown }),
  });
  const padPath = `/pad/${game.name}?${query}`.replace(/\?$/, "");
  const [reading, setReading] = useState(false);
  const lessons = useLessonTitles(game);
  const Emblem = clients[game.name]?.Emblem ?? PadEmblem;
  const padOnly = onlyPad(game);
  const players = game.fewest === game.most ? game.most : `${game.fewest} to ${game.most}`;
  return (
    <li class="game-card panel paper" aria-label={titleOf(way)}>
      <div class="game-card-emblem felt" aria-hidden="true">
        <Emblem />
      </div>
      <div class="game-card-words">
        <h2>{titleOf(way)}</h2>
        <p>{(preset && game.variants[preset]?.blurb) || game.blurb}</p>
        <p class="fine-print">{players} players</p>
      </div>
      <OtherWays game={game} chosen={preset} onPick={(preset) => setWay({ game, preset })} />
      <p class="game-card-facts fine-print">
        {lessons.length > 0 && (
          <Link to={lessonPath(game)} class="text-button">
            Learn by playing
          </Link>
        )}
        <button type="button" class="text-button" onClick={() => setReading(true)}>
          {padOnly ? "How it is scored" : "How to play"}
        </button>
      </p>
      <div class="button-row">
        {!padOnly && (
          <>
            <button type="button" class="button primary" onClick={() => onPlayNow(way)}>
              Play now
            </button>
            <button type="button" class="button" onClick={() => onWithFriends(way)}>
              With friends
            </button>
          </>
        )}
        {game.modes.includes("pad") && (
          <Link to={padPath} class={padOnly ? "button primary" : "button quiet"}>
            Keep score
          </Link>
        )}
      </div>
      {reading && (
        <RulesDialog
          game={game}
          load={() => getGameRules(game.name, preset ?? "house")}
          onClose={() => setReading(false)}
        />
      )}
    </li>
  );
}

/** A sheet with a tally on it, for a game that is only a pad. */
function PadEmblem() {
  return (
    <svg class="pad-emblem" viewBox="0 0 72 72" aria-hidden="true">
      <g transform="rotate(-6 32 36)">
        <rect x="8" y="6" width="46" height="60" rx="3" fill="#fbf5e6" />
        <path d="M12 18h38M31 11v50" stroke="#a8231c" />
        <path
          d="M15 24v11m4-11v11m4-11v11m4-11v11m-14-2 16-7M37 24v11m4-11v11m4-11v11M15 42v11m4-11v11"
          stroke="#24427a"
        />
      </g>
      <path d="M62 22l6 4-19 31-6-4z" fill="#e2b13c" />
      <path d="M43 53l6 4-8 6z" fill="#6b4a2b" />
    </svg>
  );
}
