import { cardOf, rankOf, type Sort, sortedCards, suitOf, withIds } from "../../parts/cards";
import type { HeldCard } from "../../parts/Hand";
import { useKept } from "../../parts/useKept";
import type { Props } from "./view";

interface Order {
  /** Null until the player chooses, when it follows the contract. */
  sort: Sort | null;
  /** An arrangement made by hand, which lasts for the hand that it was made in. */
  own?: { hand: number; ids: string[] };
}

/** The hand as its player likes it. In an arranged hand, new cards join at the end. */
export function useHandOrder({ table, seat, view }: Props) {
  const [order, keep] = useKept<Order>(table.code, `order.${seat}`, { sort: null });
  const sort = order.sort ?? (view.contract[1] > 0 ? "suit" : "rank");
  const own = order.own?.hand === view.hand_number ? order.own.ids : null;
  const sorted = withIds(sortedCards(view.hand, sort));
  const ids = [...new Set([...(own ?? []).filter((id) => sorted.includes(id)), ...sorted])];
  const arrange = (next: string[]) =>
    keep({ ...order, own: { hand: view.hand_number, ids: next } });
  const nextSort: Sort = own ? sort : sort === "rank" ? "suit" : "rank";

  function held(id: string): HeldCard {
    const card = cardOf(id);
    const copies = (cards: string[]) => cards.filter((each) => each === card).length;
    const marks: HeldCard["marks"] = [];
    if (Number(id.slice(2)) >= copies(view.hand) - copies(view.fresh)) marks.push("new");
    if (view.playable.includes(card)) marks.push("plays");
    const group = own ? undefined : sort === "suit" ? suitOf(card) : rankOf(card);
    return { id, card, group, marks };
  }

  return {
    cards: ids.map(held),
    nextSort,
    resort: () => keep({ sort: nextSort }),
    move(id: string, to: string) {
      const next = ids.filter((each) => each !== id);
      next.splice(ids.indexOf(to), 0, id);
      arrange(next);
    },
    /** Of two like cards, the one that was played is the one that leaves its place. */
    played(id: string) {
      if (own) arrange(withIds(ids.filter((each) => each !== id).map(cardOf)));
    },
  };
}

export type HandOrder = ReturnType<typeof useHandOrder>;
