import { useLayoutEffect, useState } from "preact/hooks";
import { isStill } from "../device/display";
import { sound } from "../device/sound";
import "./die.css";

/** Where each face has its pips, as cells of a three-by-three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Face({ face }: { face: number }) {
  return (
    <svg class="die-face" viewBox="0 0 100 100" aria-hidden="true">
      {PIPS[face]?.map((cell) => (
        <circle
          key={cell}
          class={face === 1 ? "die-ace" : undefined}
          cx={26 + (cell % 3) * 24}
          cy={26 + Math.floor(cell / 3) * 24}
          r={face === 1 ? 13 : 9.5}
        />
      ))}
    </svg>
  );
}

/** Front, back, right, left, top and bottom, with opposite faces adding to seven. */
function cubeFaces(front: number): number[] {
  const others = [1, 2, 3].filter((face) => face !== front && face !== 7 - front);
  return [front, ...others].flatMap((face) => [face, 7 - face]);
}

/** A cube costs a browser nine layers, so a die that has landed is only its face. */
function Tumbling({ face }: { face: number }) {
  const [landed, setLanded] = useState(isStill);
  useLayoutEffect(() => sound("rattle"), []);
  if (landed) return <Face face={face} />;
  return (
    <span class="die-cube" onAnimationEnd={() => setLanded(true)}>
      {cubeFaces(face).map((side) => (
        <Face key={side} face={side} />
      ))}
      <i />
      <i />
      <i />
    </span>
  );
}

/** A number from −1 to 1 that looks random but is the same on every device. */
function scatter(seed: number, salt: number): number {
  return (Math.sin(seed * 12.9898 + salt * 78.233) * 43758.5453) % 1;
}

interface Props {
  face: number;
  /**
   * Throws the die: it rattles and tumbles in when first shown, and this number picks its path
   * and how it lies. Give it a new `key` to throw it again.
   */
  toss?: number;
}

/** One die, as wide as the CSS variable `--die`. */
export function Die({ face, toss }: Props) {
  if (toss === undefined) {
    return (
      <span class="die" role="img" aria-label={String(face)}>
        <Face face={face} />
      </span>
    );
  }
  const path = { "--a": scatter(toss, 1), "--b": scatter(toss, 2), "--c": scatter(toss, 3) };
  return (
    <span class="die tossed" role="img" aria-label={String(face)} style={path}>
      <Tumbling face={face} />
    </span>
  );
}
