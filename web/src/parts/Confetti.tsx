import { COLOURS } from "./looks";
import "./confetti.css";

const PIECES = 90;
/** Turning by the golden angle spreads the pieces evenly, with no pattern to be seen. */
const TURN = 2.39996;
const PAPERS = Object.values(COLOURS);

/** It bursts from the middle of its parent and stays in the air, sparing the words beneath. */
export function Confetti() {
  return (
    <span class="confetti">
      {Array.from({ length: PIECES }, (_, piece) => {
        const reach = 5.5 + 16 * (piece / PIECES) ** 1.5;
        const [x, y] = [reach * Math.cos(piece * TURN), reach * 0.8 * Math.sin(piece * TURN)];
        if (Math.abs(x) < 10.5 && y > 3.5 && y < 12.5) return null;
        const style = {
          "--x": `${x}em`,
          "--y": `${y}em`,
          "--spin": `${piece * 67}deg`,
          "--flight": `${0.9 + (piece % 7) * 0.2}s`,
          background: PAPERS[piece % PAPERS.length],
        };
        return <i key={piece} style={style} />;
      })}
    </span>
  );
}
