"""May I's rules in words, as one table plays them."""

from gamenight.core.money import Money
from gamenight.core.pages import Section
from gamenight.core.text import counted, listed
from gamenight.games.mayi.contracts import a_buy_or_more
from gamenight.games.mayi.options import MayIRules


def rule_page(rules: MayIRules, money: Money) -> list[Section]:
    return [
        Section("The contracts", _melds(rules), _contracts(rules)),
        Section("A turn", _turn(rules)),
        Section("May I?", _buying(rules)),
        Section("Going down", _going_down(rules)),
        Section("Scoring", _scoring(rules, money)),
        Section("Rulings", _rulings(rules, money)),
    ]


def wild_limit(rules: MayIRules) -> str:
    """For rules that `limits_wilds`."""
    limits = [] if rules.wilds_may_outnumber else ["half of a meld"]
    if rules.max_wilds is not None:
        limits.append(counted(rules.max_wilds, "card") + ("" if limits else " of a meld"))
    return f"At most {', and at most '.join(limits)} may be wild as it is laid."


def _contracts(rules: MayIRules) -> list[list[str]]:
    """The cards dealt and the buys get a column only if they differ between hands."""
    columns = {
        "Hand": [str(number + 1) for number in range(len(rules.hands))],
        "Contract": [hand.in_words() for hand in rules.hands],
    }
    for title, values in (
        ("Cards", [hand.deal for hand in rules.hands]),
        ("Buys", [hand.buys for hand in rules.hands]),
    ):
        if len(set(values)) > 1:
            columns[title] = list(map(str, values))
    return [list(columns), *map(list, zip(*columns.values(), strict=True))]


def _melds(rules: MayIRules) -> list[str]:
    wild = "Jokers and deuces are wild" if rules.deuces_wild else "Jokers are wild"
    limit = f" {wild_limit(rules)}" if rules.limits_wilds else ""
    usual = all(hand.usual_lengths for hand in rules.hands)
    lines = [
        "Each hand, race to lay its contract and get rid of your cards. The lowest score wins.",
        "A set is three cards of one rank. A run is four cards of one suit in order."
        + ("" if usual else " Some contracts ask for longer ones."),
        f"{wild}. A meld needs one natural card.{limit}",
    ]
    if rules.most_wilds(4) == 3 and any(4 in hand.sets and 4 in hand.runs for hand in rules.hands):
        lines.append(
            "One card and three wild ones could be a set or a run. They are whichever the contract "
            "needs, and a set if it needs both."
        )
    return lines


def _turn(rules: MayIRules) -> list[str]:
    deal, *others = {hand.deal for hand in rules.hands}
    cards = "the cards listed for the hand" if others else f"{deal} cards"
    return [
        f"Everyone is dealt {cards}, and one is turned up. The dealer's left starts.",
        "Take the top discard or draw from the stock. Meld if you can and want to. Discard one.",
    ]


def _buying(rules: MayIRules) -> list[str]:
    buys, *others = {hand.buys for hand in rules.hands}
    if not buys and not others:
        return ["There is no buying at this table."]
    allowed = "the buys listed for the hand" if others else f"{counted(buys, 'buy')} a hand"
    price = counted(rules.penalty_cards, "extra card")
    return [
        "Out of turn, you may ask for the top discard, unless you threw it or are down. You have "
        f"{allowed}, and each comes with {price} from the stock.",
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
    lines.append(_last_card(rules))
    for number, hand in enumerate(rules.hands, 1):
        if buys := rules.buys_needed(hand, hand.deal):
            instead = f"Two players are dealt {hand.needed} instead."
            lines.append(f"Hand {number} needs {a_buy_or_more(buys)}. {instead}")
    return lines


def _last_card(rules: MayIRules) -> str:
    melded = [number for number, hand in enumerate(rules.hands, 1) if not hand.final_discard]
    if len(melded) == len(rules.hands):
        return "You may go out by melding your last card."
    hands = f"hand{'s' * (len(melded) > 1)} {listed(melded)}"
    return (
        f"Your last card must be discarded, not melded{f', except in {hands}' if melded else ''}."
    )


def _scoring(rules: MayIRules, money: Money) -> list[str]:
    low = "5" if rules.card_points == "house" else "their face value"
    lines = [
        "The first player out wins the hand. The others add what they hold: joker "
        f"{rules.joker_points}, ace {rules.ace_points}, king to ten 10, nine to two {low}."
    ]
    if rules.out_bonus:
        lines.append(f"Going out takes {rules.out_bonus} off your score.")
    if rules.blind_bonus:
        amount = f"{'another ' if rules.out_bonus else ''}{rules.blind_bonus}"
        lines.append(
            f"Going out blind, on the turn that you go down, takes {amount} off your score."
        )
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
        "An ace is low or high, and a run never wraps round. Two sets may share a rank, and two "
        "runs a suit, since nothing forbids it with several decks.",
        "A ten counts 10, with the court cards: the rule sheet leaves it out.",
        "When the stock runs low it is shuffled with all discards but the top one, at most "
        f"{counted(rules.restocks, 'time')}, so that every hand ends. After that everyone counts "
        f"their cards{no_prize}.",
        "Two players are dealt what they need, because neither can buy the other's discard.",
    ]
    if all(hand.deal == rules.deal for hand in rules.hands):
        lines.insert(
            0,
            "The usual deal is 11, since three buys of two then make the rule sheet's limit of 17.",
        )
    if pot:
        lines.append(f"Ties split a share of the pot, with odd {money.coin}s to the lowest seats.")
    if rules.deuces_wild:
        lines.append("A wild deuce is never a natural card, and counts as a 2 if left in hand.")
    return lines
