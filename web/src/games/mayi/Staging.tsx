/** A contract being put together, before it is laid. */

import { useState } from "preact/hooks";
import { Card, CardSpace } from "../../parts/Card";
import { cardName, cardOf, withIds } from "../../parts/cards";
import { Group } from "../../parts/Group";
import { Pictured } from "../../parts/Pictured";
import type { MayIView } from "./generated";

export function useStaging(
  { contract: [sets, runs], set_size, run_size }: MayIView,
  moves: string[],
) {
  const kinds = Array.from({ length: sets + runs }, (_, at) => (at < sets ? "Set" : "Run"));
  const [groups, setGroups] = useState<string[][] | null>(null);
  const [chosen, choose] = useState(0);
  const sizes = { Set: set_size, Run: run_size };
  const room = kinds.map((kind, at) => sizes[kind] - (groups?.[at]?.length ?? 0));
  const filling = room[chosen] ? chosen : room.findIndex(Boolean);
  const suggestion = moves.find((move) => move.startsWith("down "));

  function arrange(move: string) {
    const melds = move
      .slice("down ".length)
      .split(" / ")
      .map((meld) => meld.split(" "));
    melds.sort((a, b) => a.length - b.length);
    const ids = withIds(melds.flat());
    setGroups(melds.map((meld) => ids.splice(0, meld.length)));
  }

  return {
    groups,
    kinds,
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

export function Staging({ staging }: { staging: ReturnType<typeof useStaging> }) {
  const { groups, kinds, room, filling } = staging;
  return (
    <div class="mayi-staging">
      {groups?.map((ids, at) => (
        <Group
          key={at}
          class={at === filling ? "mayi-tray filling" : "mayi-tray"}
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
