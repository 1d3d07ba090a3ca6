import { useEffect, useRef } from "preact/hooks";
import type { Presence } from "../api/types";

interface Props {
  names: string[];
  presence: Presence[];
  turn: number;
  /** A seat's score, and a few words under it. */
  tile: (seat: number) => { score: string; note: string };
}

/** The players of a dice pad in a strip, which follows the turn. */
export function Tiles({ names, presence, turn, tile }: Props) {
  const strip = useRef<HTMLOListElement>(null);
  useEffect(() => {
    strip.current?.children[turn]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [turn]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol ref={strip} class="pad-tiles bare-list" aria-label="Players" tabIndex={0}>
      {names.map((name, seat) => {
        const { score, note } = tile(seat);
        return (
          <li
            key={seat}
            class={seat === turn ? "brass" : undefined}
            aria-current={seat === turn}
            data-presence={presence[seat]}
          >
            <span class="clipped">{name}</span> <strong>{score}</strong>{" "}
            <small>{presence[seat] === "here" ? note : "not playing"}</small>
          </li>
        );
      })}
    </ol>
  );
}
