/** A contract being put together, before it is laid. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Card, CardSpace } from "../../parts/Card";
import { cardName, cardOf, withIds } from "../../parts/cards";
import { Group } from "../../parts/Group";
import { Pictured } from "../../parts/Pictured";
import { useMeasure } from "../../parts/useMeasure";
import { USUAL } from "./contracts";
import type { MayIView } from "./generated";

/** How much of each card's width may show, from side by side to closely overlapped. */
const SPREADS = [1, 0.85, 0.72];
/** A longer meld always overlaps. */
const LONG = 8;

export function useStaging({ hand_rules: { sets, runs } }: MayIView, moves: string[]) {
  const lengths = [...sets, ...runs];
  const kinds = [
    ...sets.map((length) => (length === USUAL.sets ? "Set" : `Set of ${length}`)),
    ...runs.map((length) => (length === USUAL.runs ? "Run" : `Run of ${length}`)),
  ];
  const [groups, setGroups] = useState<string[][] | null>(null);
  const [chosen, choose] = useState(0);
  const room = lengths.map((length, at) => length - (groups?.[at]?.length ?? 0));
  const filling = room[chosen] ? chosen : room.findIndex(Boolean);
  const suggestion = moves.find((move) => move.startsWith("down "));

  function arrange(move: string) {
    const melds = move
      .slice("down ".length)
      .split(" / ")
      .map((meld) => meld.split(" "));
    const ids = withIds(melds.flat());
    setGroups(melds.map((meld) => ids.splice(0, meld.length)));
  }

  return {
    groups,
    kinds,
    lengths,
    room,
    filling,
    choose,
    /** The move, once every space is filled. The server says whether it is right. */
    move:
      groups && filling < 0
        ? `down ${groups.map((ids) => ids.map(cardOf).join(" ")).join(" / ")}`
        : null,
    arrange: suggestion ? () => arrange(suggestion) : undefined,
    open() {
      setGroups(kinds.map(() => []));
      choose(0);
    },
    close: () => setGroups(null),
    put: (id: string) =>
      setGroups(groups?.map((ids, at) => (at === filling ? [...ids, id] : ids)) ?? null),
    takeBack(id: string, from: number) {
      setGroups(groups?.map((ids) => ids.filter((each) => each !== id)) ?? null);
      choose(from);
    },
  };
}

/** The cards overlap if that brings every tray into sight. */
function fit(area: HTMLElement) {
  const { scrollTop } = area;
  SPREADS.some((spread) => {
    area.style.setProperty("--spread", String(spread));
    const [first, last] = [area.firstElementChild, area.lastElementChild];
    const height =
      (last?.getBoundingClientRect().bottom ?? 0) - (first?.getBoundingClientRect().top ?? 0);
    return height <= area.clientHeight;
  });
  area.scrollTop = scrollTop;
}

export function Staging({ staging }: { staging: ReturnType<typeof useStaging> }) {
  const { groups, kinds, lengths, room, filling } = staging;
  const area = useRef<HTMLDivElement>(null);
  useMeasure(area, fit, [lengths.join()]);
  useEffect(() => {
    area.current?.querySelector(".filling")?.scrollIntoView({ block: "nearest" });
  }, [filling]);
  return (
    <div ref={area} class="mayi-staging">
      {groups?.map((ids, at) => (
        <Group
          key={at}
          class={`mayi-tray${at === filling ? " filling" : ""}${(lengths[at] ?? 0) > LONG ? " long" : ""}`}
          label={`${kinds[at]} ${at + 1}`}
        >
          <small>{kinds[at]}</small>
          {ids.map((id) => (
            <button key={id} type="button" onClick={() => staging.takeBack(id, at)}>
              <Pictured name={`Take back the ${cardName(cardOf(id))}`}>
                <Card card={cardOf(id)} slide={`staged ${id}`} />
              </Pictured>
            </button>
          ))}
          {Boolean(room[at]) && (
            <button
              type="button"
              aria-label="Fill this one"
              aria-pressed={at === filling}
              style={{ gridColumn: `span ${room[at]}` }}
              onClick={() => staging.choose(at)}
            >
              {Array.from({ length: room[at] ?? 0 }, (_, space) => (
                <CardSpace key={space} />
              ))}
            </button>
          )}
        </Group>
      ))}
    </div>
  );
}
