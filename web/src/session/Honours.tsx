import type { Honour, Recap } from "../api/types";
import { Avatar } from "../parts/Avatar";
import { listed } from "../parts/format";
import "./honours.css";

export const namesOf = ({ players }: Honour) => listed(players.map(({ name }) => name));

function Faces({ players }: Honour) {
  return (
    <span class="honours-faces">
      {players.map((player, seat) => (
        <Avatar key={player.name} seat={seat} {...player} />
      ))}
    </span>
  );
}

/** A night's recap, sized by its font, for a phone and for the stage. */
export function Honours({ recap: { honours, wins, judging } }: { recap: Recap }) {
  return (
    <div class="honours">
      <ul class="honours-list bare-list" aria-label="Honours">
        {honours.map((honour, place) => (
          <li key={honour.title} class={place ? "paper" : "brass"} style={{ "--place": place }}>
            <Faces {...honour} />
            <div>
              <h2>{honour.title}</h2>
              <strong>{namesOf(honour)}</strong>
              <p>{honour.detail}</p>
            </div>
          </li>
        ))}
        {judging && <li class="honours-awaited">The coach is working out who played best…</li>}
      </ul>
      <ol class="honours-wins bare-list" aria-label="Winners">
        {wins.map((win, place) => (
          <li key={place}>
            <Faces {...win} />
            <span>
              {win.title}: <strong>{namesOf(win)}</strong>, {win.detail}
            </span>
          </li>
        ))}
      </ol>
      {wins.length === 0 && <p>No game was finished.</p>}
    </div>
  );
}
