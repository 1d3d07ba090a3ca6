import { useLayoutEffect } from "preact/hooks";
import type { GameInfo, Moment, StageTable } from "../../api/types";
import { sound } from "../../device/sound";
import { Avatar } from "../../parts/Avatar";
import { Said } from "../../parts/Pictured";
import { useLanded } from "../../parts/useLanded";
import { Winner } from "../../parts/Winner";
import { headlineOf, winningScore } from "../../session/outcome";
import { Fit } from "./Fit";
import { Piles } from "./Piles";
import { Scores, sitterAt } from "./Scores";
import type { Fuss } from "./useStage";
import "./board.css";

interface Props {
  table: StageTable;
  game: GameInfo;
  fuss: Fuss;
}

/** One table or pad. The game has said what to show, so this knows no rules. */
export function Board({ table, game, fuss }: Props) {
  const { middle, beside, rolls } = table.glance;
  const landed = useLanded(table, rolls);
  const { stand, headline } = landed.glance;
  const cards = [...middle, ...beside].flatMap((pile) => pile.cards).join();
  useLayoutEffect(() => {
    if (cards) sound("snap");
  }, [cards]);
  useLayoutEffect(() => {
    if (game.unit === "cents" && landed.result.scores.some(Boolean)) sound("clink");
  }, [landed.result.scores.join()]);

  const bare = middle.length + beside.length === 0;
  const lines = landed.story.slice(bare ? 0 : -1);
  return (
    <section class="tv-board" aria-label={table.title} data-bare={bare}>
      <header>
        <h2 class="clipped">{table.title}</h2>
        <p class="clipped">{stand}</p>
      </header>
      <div class="tv-felt felt">
        <p class="tv-headline">
          <Said text={headline || (bare && lines.length === 0 ? "Getting ready" : "")} />
        </p>
        {!bare && (
          <Fit inputs={[cards, JSON.stringify(middle), beside.length]}>
            <Piles piles={middle} rolls={rolls} size="large" />
            <Piles piles={beside} rolls={rolls} size="small" />
          </Fit>
        )}
        <div class="tv-story">
          {lines.map(({ n, text }) => (
            <p key={n}>
              <Said text={text} />
            </p>
          ))}
        </div>
        <div role="status">
          {fuss && fuss !== "win" && <Banner key={fuss.detail} moment={fuss} table={table} />}
        </div>
      </div>
      <Scores table={landed} unit={game.unit} />
      {fuss === "win" && table.result.over && <Win table={table} game={game} />}
    </section>
  );
}

function Banner({ moment, table }: { moment: Moment; table: StageTable }) {
  useLayoutEffect(() => sound(moment.tone === "good" ? "cheer" : "groan"), []);
  return (
    <div class="tv-moment" data-tone={moment.tone}>
      <span>
        {moment.seats.map((seat) => (
          <Avatar key={seat} {...sitterAt(table, seat)} />
        ))}
      </span>
      <strong>{moment.headline}</strong>
      <p>
        <Said text={moment.detail} />
      </p>
    </div>
  );
}

function Win({ table, game }: Omit<Props, "fuss">) {
  const { result, seats } = table;
  const names = seats.map(({ name }) => name ?? "");
  // Two who share a win are said to win it, whether or not they were partners.
  const score = winningScore(result, { unit: game.unit, partners: true });
  return (
    <div class="tv-win felt">
      <Winner
        headline={headlineOf(result, names, true)}
        winners={result.winners.map((seat) => sitterAt(table, seat))}
        detail={score ? `${table.title}: ${score}` : table.title}
      />
    </div>
  );
}
