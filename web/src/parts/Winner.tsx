import { Avatar } from "./Avatar";
import { Confetti } from "./Confetti";
import { Die } from "./Die";
import { colourOf, type Sitter } from "./looks";
import "./winner.css";

/** The room that the picture needs, in ems. */
export const WINNER_EMS = { width: 20, height: 18 };

interface Props {
  headline: string;
  /** With none, there is nothing to celebrate, and the picture is quiet. */
  winners: Sitter[];
  detail?: string;
}

/** A headline with more letters than this may need a second line. */
const ONE_LINE = 17;

/** In ems. Up to four stand in one row, and a crowd takes more. */
function avatarSize(count: number, headline: string): number {
  const size = [8.5, 7.5, 5.6, 4.2][count - 1] ?? (count > 10 ? 2.2 : 3.3);
  return headline.length > ONE_LINE ? Math.min(size, 7.2) : size;
}

function headlineSize({ length }: string): number {
  if (length <= ONE_LINE) return Math.min(3.2, 36 / length);
  return length > 32 ? 1.6 : 2;
}

/** The end of a game as a picture. It is sized by its font size, and fills what it is put in. */
export function Winner({ headline, winners, detail }: Props) {
  const [first] = winners;
  const sizes = {
    "--avatar": `${avatarSize(winners.length, headline)}em`,
    "--headline": `${headlineSize(headline)}em`,
    "--glow": first && colourOf(first.look, first.seat),
  };
  return (
    <div class="winner" style={sizes}>
      <div class="winner-faces" aria-hidden="true">
        {first ? (
          <>
            <span class="winner-rays" />
            <Confetti />
          </>
        ) : (
          [2, 3].map((face) => <Die key={face} face={face} />)
        )}
        {winners.map((winner) => (
          <span key={winner.seat} class="winner-face">
            <Avatar {...winner} />
            <Crown />
          </span>
        ))}
      </div>
      <p class="winner-headline">{headline}</p>
      {detail && <p class="winner-detail">{detail}</p>}
    </div>
  );
}

function Crown() {
  return (
    <svg class="winner-crown" viewBox="0 0 60 44" aria-hidden="true">
      <path d="M11 40 5 14l14 11L30 7l11 18 14-11-6 26q-19-5-38 0z" />
      <circle cx="5" cy="12" r="3.5" />
      <circle cx="30" cy="5" r="3.5" />
      <circle cx="55" cy="12" r="3.5" />
      <path class="winner-jewel" d="m30 22 4 5-4 5-4-5z" />
    </svg>
  );
}
