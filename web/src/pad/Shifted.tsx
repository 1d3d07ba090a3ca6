import { getTrial } from "../api/pads";
import { counted } from "../parts/format";
import { Loaded } from "../parts/Loaded";
import { useFetched } from "../parts/useFetched";

const MOST_SHOWN = 4;

interface Props {
  code: string;
  /** Where the entry that would go is, unless it is still waiting. */
  at?: number;
  /** The entries after it, with how each reads now. */
  later: { move: string; now: string }[];
}

/** Who would get the later entries, if one were taken away. Only the server can say. */
export function Shifted({ code, at, later }: Props) {
  const shown = later.slice(0, MOST_SHOWN);
  const moves = shown.map(({ move }) => move);
  const fetched = useFetched(() => getTrial(code, moves, at), [at, moves.join()]);
  return (
    <>
      <p>
        <strong>
          The {counted(later.length, "later entry", "later entries")} will move up one place
        </strong>
        , and would then count like this:
      </p>
      <Loaded from={fetched}>
        {(told) => (
          <ol class="pad-shifted bare-list" aria-label="Later entries">
            {told.map((line, place) => (
              <li key={place}>
                <strong>{line}</strong>
                {line !== shown[place]?.now && (
                  <small>
                    {at === undefined ? "Entered" : "Was"}: {shown[place]?.now}
                  </small>
                )}
              </li>
            ))}
            {later.length > told.length && <li>And {later.length - told.length} more.</li>}
          </ol>
        )}
      </Loaded>
    </>
  );
}
