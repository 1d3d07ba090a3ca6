import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { SeatInfo } from "../api/types";
import { Avatar } from "./Avatar";
import { ring } from "./ring";
import { ShortName } from "./ShortName";
import { useOutOfSight } from "./useOutOfSight";
import "./seats.css";

/** What a game shows on one seat. */
export interface SeatSlots {
  score: ComponentChildren;
  /** Pinned to the seat's corner: a bet, the bank, the deal. */
  badge?: ComponentChildren;
  /** How far along the way to winning, from 0 to 1. */
  progress?: number;
  /** What lies in front of the player. The game lays out a seat that has this. */
  spread?: ComponentChildren;
}

interface Props {
  seats: SeatInfo[];
  names: string[];
  /** The viewer's seat, which is drawn nearest. */
  me: number | null;
  /** The seats to light up. */
  active: number[];
  slots: (seat: number) => SeatSlots;
}

/** The players: around the table on a wide screen, and a strip that follows the turn on a phone. */
export function Seats({ seats, names, me, active, slots }: Props) {
  const strip = useRef<HTMLOListElement>(null);
  const followed = active[0];
  useEffect(() => {
    const list = strip.current;
    const item = followed === undefined ? null : list?.children[followed];
    if (list && item instanceof HTMLElement) {
      // It snaps to a seat's edge from there.
      list.scrollLeft = item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2;
    }
  }, [followed]);

  const { before, after, recount } = useOutOfSight(strip, ".seat", [seats.length]);
  const places = ring(seats.length);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol ref={strip} class="seats" aria-label="Players" tabIndex={0} onScroll={recount}>
        {seats.map((info, seat) => {
          const { score, badge, progress, spread } = slots(seat);
          const place = places[(seat - (me ?? 0) + seats.length) % seats.length];
          const name = names[seat] ?? "";
          const away = !info.bot && !info.online && seat !== me;
          return (
            <li
              key={seat}
              class={away ? "seat away" : "seat"}
              aria-current={active.includes(seat)}
              style={{ "--x": place?.x, "--y": place?.y }}
            >
              <Avatar
                seat={seat}
                name={name}
                bot={(info.bot ?? info.stand_in) !== null}
                look={info.look}
              />
              <span class="seat-name">
                <ShortName names={names} seat={seat} />
                {info.bot && <small class="visually-hidden">{info.bot} bot</small>}
              </span>
              <span class="seat-score">{score}</span>
              <span class="seat-mark">
                {seat === me && <span class="tag">you</span>}
                {away && <span class="tag seat-away">away</span>}
                {info.is_new && (
                  <span class="tag seat-new">
                    new<span class="visually-hidden"> to this game</span>
                  </span>
                )}
              </span>
              {spread}
              {badge && <span class="seat-badge">{badge}</span>}
              {progress !== undefined && (
                <span
                  class="seat-progress"
                  style={{ "--part": Math.min(Math.max(progress, 0), 1) }}
                />
              )}
            </li>
          );
        })}
      </ol>
      {before + after > 0 && (
        <p class="seats-more" aria-hidden="true">
          <span>{before > 0 && `‹ ${before} more`}</span>
          <span>{after > 0 && `${after} more ›`}</span>
        </p>
      )}
    </>
  );
}
