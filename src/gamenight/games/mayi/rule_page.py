"""May I's rules in words, as one table plays them."""

from gamenight.core.money import Money
from gamenight.core.pages import Section
from gamenight.core.text import counted
from gamenight.games.mayi.options import MayIRules, in_words


def rule_page(rules: MayIRules, money: Money) -> list[Section]:
    contracts = [[str(n), in_words(each)] for n, each in enumerate(rules.contracts, 1)]
    return [
        Section("The contracts", _melds(rules), [["Hand", "Contract"], *contracts]),
        Section("A turn", _turn(rules)),
        Section("May I?", _buying(rules)),
        Section("Going down", _going_down(rules)),
        Section("Scoring", _scoring(rules, money)),
        Section("Rulings", _rulings(rules, money)),
    ]


def _melds(rules: MayIRules) -> list[str]:
    wild = "Jokers and deuces are wild" if rules.deuces_wild else "Jokers are wild"
    limit = "" if rules.max_wilds is None else f", and is laid with at most {rules.max_wilds} wild"
    return [
        "Each hand, race to lay its contract and get rid of your cards. The lowest score wins.",
        "A set is three cards of one rank. A run is four cards of one suit in order.",
        f"{wild}. A meld needs one natural card{limit}.",
    ]


def _turn(rules: MayIRules) -> list[str]:
    return [
        f"Everyone is dealt {rules.deal} cards, and one is turned up. The dealer's left starts.",
        "Take the top discard or draw from the stock. Meld if you can and want to. Discard one.",
    ]


def _buying(rules: MayIRules) -> list[str]:
    if not rules.buys:
        return ["There is no buying at this table."]
    price = counted(rules.penalty_cards, "extra card")
    return [
        "Out of turn, you may ask for the top discard, unless you threw it or are down. You have "
        f"{counted(rules.buys, 'buy')} a hand, and each comes with {price} from the stock.",
        "The player on turn has first right, free. If they draw instead, the card goes to the "
        "asker who is next in turn, however late they asked. The turn does not move.",
    ]


def _going_down(rules: MayIRules) -> list[str]:
    when = "From then on" if rules.lay_off_same_turn else "From your next turn on"
    swap = "Once down, you may put the real card in place of a joker in a run. The joker "
    lines = [
        f"Lay exactly the contract, once. {when}, add cards to anyone's melds.",
        {
            "stays": swap + "moves to an end of that run where there is room.",
            "to_hand": swap + "comes to your hand.",
            "none": "A joker stays where it is laid.",
        }[rules.joker_swap],
    ]
    if rules.final_discard:
        lines.append("Your last card must be discarded, not melded.")
    for number, contract in enumerate(rules.contracts, 1):
        if (needed := rules.hand_needed(contract)) > rules.deal:
            lines.append(f"Hand {number} needs a buy. Two players are dealt {needed} instead.")
    return lines


def _scoring(rules: MayIRules, money: Money) -> list[str]:
    low = "5" if rules.card_points == "house" else "their face value"
    lines = [
        "The first player out wins the hand. The others add what they hold: joker 50, ace 15, "
        f"king to ten 10, nine to two {low}."
    ]
    if rules.ante and money.shown:
        lines.append(
            f"Each pays {money(rules.ante)} into the pot. A hand's winner takes "
            f"{money(rules.hand_prize)} for each player. At the end, the highest score takes a "
            "quarter of what is left, the booby prize, and the lowest takes the rest."
        )
    return lines


def _rulings(rules: MayIRules, money: Money) -> list[str]:
    pot = rules.ante and money.shown
    no_prize = ", and the hand's prize stays in the pot" if pot else ""
    lines = [
        "The usual deal is 11, since three buys of two then make the rule sheet's limit of 17.",
        "An ace is low or high, and a run never wraps round. Two sets may share a rank, and two "
        "runs a suit, since nothing forbids it with several decks.",
        "A ten counts 10, with the court cards: the rule sheet leaves it out.",
        "When the stock runs low it is shuffled with all discards but the top one, at most "
        f"{counted(rules.restocks, 'time')}, so that every hand ends. After that everyone counts "
        f"their cards{no_prize}.",
        "Two players are dealt what they need, because neither can buy the other's discard.",
    ]
    if pot:
        lines.append(f"Ties split a share of the pot, with odd {money.coin}s to the lowest seats.")
    if rules.deuces_wild:
        lines.append("A wild deuce is never a natural card, and counts as a 2 if left in hand.")
    return lines
