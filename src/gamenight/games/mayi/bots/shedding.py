"""How much of a hand can be played on the melds, with wild cards bridging the gaps in runs."""

from collections.abc import Sequence
from functools import lru_cache

from gamenight.core.cards import Card, Cards, without
from gamenight.games.mayi.bots.way_out import Melds, way_out
from gamenight.games.mayi.melds import ENDS, LADDER, End, Meld, make_melds, wild_standing_for
from gamenight.games.mayi.options import MayIRules
from gamenight.games.mayi.scoring import card_points
from gamenight.games.mayi.view import MayIView


def after_melding(view: MayIView, move: str) -> tuple[Cards, Melds]:
    """The hand and the table after a legal `down`, `add` or `swap`."""
    rules, hand, melds = view.rules, view.hand, view.melds
    verb, _, rest = move.partition(" ")
    if verb == "down":
        groups = [tuple(part.split()) for part in rest.split("/")]
        laid = make_melds(rules, view.hand_rules, 0, groups)
        return without(hand, sum(groups, ())), (*melds, *laid)
    card, number, *named = rest.split()
    index, hand = int(number), without(hand, (card,))
    meld = melds[index]
    end: End = "low" if named == ["low"] else "high"
    if verb == "add":
        only_low = not named and (meld.next_card("low") == card or not meld.next_card("high"))
        meld = meld.added(card, "low" if only_low else end)
    else:
        place = wild_standing_for(rules, meld, card)
        assert place is not None
        wild, meld = meld.cards[place], meld.replaced(place, card)
        hand, meld = (hand, meld.added(wild, end)) if named else ((*hand, wild), meld)
    return hand, (*melds[:index], meld, *melds[index + 1 :])


def steps_from_a_run(melds: Sequence[Meld], card: Card) -> tuple[int, int, End] | None:
    """The fewest cards between a natural card and a run, with that run's number and its end."""
    found = []
    for index, meld in enumerate(melds):
        if meld.suit == card[1]:
            below, above = LADDER.index(card[0]), LADDER.rindex(card[0])
            if below < meld.low:
                found.append((meld.low - below - 1, index, ENDS[0]))
            if above >= meld.low + len(meld.cards):
                found.append((above - meld.low - len(meld.cards), index, ENDS[1]))
    return min(found, default=None)


@lru_cache(maxsize=256)
def left_over(rules: MayIRules, hand: Cards, melds: Melds) -> tuple[Cards, Melds]:
    """The cards that could not be placed, and the melds as they would then stand."""
    stuck, table = _greedily(rules, hand, melds)
    # With nothing played greedily, there was no choice to get wrong.
    missed = way_out(rules, hand, melds) if 1 < len(stuck) < len(hand) else None
    return missed or (stuck, table)


def _greedily(rules: MayIRules, hand: Cards, melds: Melds) -> tuple[Cards, Melds]:
    table = list(melds)
    wilds = [card for card in hand if rules.is_wild(card)]
    rest = [card for card in hand if not rules.is_wild(card)]
    set_ranks = {meld.rank for meld in melds if meld.rank}
    while _play_on_a_run(rules, rest, wilds, table, set_ranks):
        pass
    rest = [card for card in rest if card[0] not in set_ranks]
    has_room = set_ranks or any(meld.open_ends() for meld in table)
    return tuple(rest if has_room else rest + wilds), tuple(table)


def _play_on_a_run(
    rules: MayIRules, rest: list[Card], wilds: list[Card], table: list[Meld], set_ranks: set[str]
) -> bool:
    """Make the play that takes the fewest wild cards, if there is one."""
    plays = []
    for card in rest:
        reach = steps_from_a_run(table, card)
        if reach and reach[0] <= (0 if card[0] in set_ranks else len(wilds)):
            plays.append((reach[0], -card_points(rules, card), card, *reach[1:]))
    if (not plays or min(plays)[0]) and _swap(rules, rest, wilds, table):
        return True
    if not plays:
        return False
    gap, _, card, index, end = min(plays)
    for each in [*(wilds.pop() for _ in range(gap)), card]:
        table[index] = table[index].added(each, end)
    rest.remove(card)
    return True


def _swap(rules: MayIRules, rest: list[Card], wilds: list[Card], table: list[Meld]) -> bool:
    if rules.joker_swap == "none":
        return False
    for index, meld in enumerate(table):
        for card in rest:
            if card[1] != meld.suit or (place := wild_standing_for(rules, meld, card)) is None:
                continue
            wild, swapped = meld.cards[place], meld.replaced(place, card)
            if rules.joker_swap == "to_hand":
                wilds.append(wild)
            elif ends := meld.open_ends():
                reaches = filter(None, (steps_from_a_run([meld], each) for each in rest))
                swapped = swapped.added(wild, min(reaches, default=(0, 0, ends[0]))[2])
            else:
                continue
            table[index] = swapped
            rest.remove(card)
            return True
    return False
