import { useEffect, useRef } from "preact/hooks";
import type { Presence } from "../api/types";
import { SeatAvatar } from "./SeatAvatar";
import { ShortName } from "./ShortName";

/** The most tiles that fit across a phone. */
const ACROSS = 4;

interface Props {
  names: string[];
  presence: Presence[];
  turn: number;
  /** A seat's score, and a few words under it. */
  tile: (seat: number) => { score: string; note: string };
}

/** The players of a dice pad: in two rows if that shows them all, or a strip that follows the turn. */
export function Tiles({ names, presence, turn, tile }: Props) {
  const strip = useRef<HTMLOListElement>(null);
  useEffect(() => {
    strip.current?.children[turn]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [turn]);
  const twoRows = names.length > ACROSS && names.length <= 2 * ACROSS;
  return (
    <ol
      ref={strip}
      class={twoRows ? "pad-tiles two-rows bare-list" : "pad-tiles bare-list"}
      style={{ "--across": Math.ceil(names.length / 2) }}
      aria-label="Players"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
    >
      {names.map((_, seat) => {
        const { score, note } = tile(seat);
        return (
          <li
            key={seat}
            class={seat === turn ? "brass" : undefined}
            aria-current={seat === turn}
            data-presence={presence[seat]}
          >
            <span class="pad-tile-name">
              <SeatAvatar seat={seat} />
              <ShortName names={names} seat={seat} />
            </span>{" "}
            <strong>{score}</strong>{" "}
            <small>{presence[seat] === "here" ? note : "not playing"}</small>
          </li>
        );
      })}
    </ol>
  );
}
