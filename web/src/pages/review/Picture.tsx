import type { Position, Snapshot } from "../../api/types";
import { SheetTable } from "../../parts/SheetTable";
import type { Review } from "./review";

interface Props {
  review: Review;
  position: Position | undefined;
  problem: string | undefined;
}

const refuse = async () => false;

/** The game's own screen as the mover saw it before a move, or a pad's sheet after an entry. */
export function Picture({ review, position, problem }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="review-picture" aria-label="The position" tabIndex={0}>
      {problem && <p class="panel bad">{problem}</p>}
      {position &&
        (review.table.mode === "pad" ? (
          <SheetTable sheet={position.sheet} />
        ) : (
          <StillScreen review={review} position={position} />
        ))}
    </section>
  );
}

function StillScreen({ review, position }: { review: Review; position: Position }) {
  const { game, client, names } = review;
  const { sheet, in_words, ...seen } = position;
  if (!client) return null;
  const table: Snapshot = {
    ...review.table,
    ...seen,
    status: seen.result.over ? "over" : "playing",
    seats: review.table.seats.map((seat) => ({ ...seat, online: true })),
    settings: { ...review.table.settings, pace: "instant" },
    waiting_for: [],
  };
  return (
    <>
      <div class="review-screen" inert aria-hidden="true">
        <client.Screen
          key={game.hides_cards ? seen.seat : null}
          replay
          table={table}
          seat={seen.seat}
          view={seen.view}
          moves={seen.legal_moves}
          names={names}
          play={refuse}
          playFor={refuse}
          busy
          act={refuse}
          playsForBot={false}
          lookUp={() => Promise.reject(new Error("A replay has no look-ups."))}
          sheet={<SheetTable sheet={sheet} />}
          curtain={null}
          hide={undefined}
        />
      </div>
      <p class="visually-hidden">{in_words.join("\n")}</p>
    </>
  );
}
