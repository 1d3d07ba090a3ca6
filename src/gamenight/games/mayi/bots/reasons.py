"""The expert's reasons, in plain words."""

from gamenight.core.cards import SUIT_NAMES, Card, shown
from gamenight.games.mayi.bots.building import Building
from gamenight.games.mayi.bots.choices import Choice, Reason
from gamenight.games.mayi.bots.reading import Reading
from gamenight.games.mayi.view import MayIView

_RANKS_BY_NAME = {"T": "10s", "J": "jacks", "Q": "queens", "K": "kings", "A": "aces"}

_SENTENCES: dict[Reason, str] = {
    "wild": "The {card} is wild, so it can stand for any card.",
    "plays": "The {card} can be played on the melds on the table.",
    "later": "You can probably add the {card} to a meld once you are down.",
    "no_help": "The {card} does little for your contract.",
    "stock_is_better": "The {card} helps a little, but the stock is likely to help more.",
    "better_than_stock": "The {card} probably suits you better than a card from the stock.",
    "blind": "A card from the stock is unlikely to be as good as the {card}.",
    "circles": "Nobody has drawn for a while, and a new card will get the hand moving.",
    "must_buy": "You cannot go down in this hand without a buy, and it is time to make one.",
    "room": "You have little room for spare cards, and a buy gives you more.",
    "too_dear": "The {card} is not worth a buy and the extra cards to get rid of.",
    "let_go": "Passing gives up a buy that is worth making.",
    "down": "You have your contract. Once it is down, those cards cannot count against you.",
    "add": "The {card} plays here, which is one card fewer to get rid of.",
    "swap": "The {card} can take the wild card's place in that run.",
    "out": "It is your last card: throw it and you are out.",
    "spare": "The {card} does little for your contract.",
    "least_missed": "The {card} has its uses, but it is the card that you will miss least.",
    "shed": "The hand may end soon, and the {card} would count against you.",
    "needed": "The {card} is part of a meld that you are building.",
    "feeds": "The {card} looks like a card that another player wants.",
    "keep_wild": "The {card} is wild, and worth more in a meld than on the pile.",
    "keep_playable": "The {card} fits a meld on the table, so you can play it later.",
    "meld_first": "You can put cards on the table before you discard.",
    "stuck": "The {card} fits no meld on the table.",
    "nearly_plays": "The {card} is only one card away from a run on the table.",
}


def in_words(view: MayIView, choice: Choice) -> str:
    if choice.reason == "fits":
        return _how_it_fits(view, choice.card)
    sentence = _SENTENCES[choice.reason].format(card=shown(choice.card))
    if choice.reason == "out" and view.bonus:
        return f"{sentence} That takes {view.bonus} off your score."
    return sentence


def _how_it_fits(view: MayIView, card: Card) -> str:
    need = Building(Reading(view)).need_for(card)
    assert need is not None
    if need.is_set:
        meld = f"set of {_RANKS_BY_NAME.get(card[0], card[0] + 's')}"
    else:
        meld = f"run in {SUIT_NAMES[card[1]]}"
    return (
        f"The {shown(card)} {'completes your' if need.short == 1 else 'helps you build a'} {meld}."
    )
