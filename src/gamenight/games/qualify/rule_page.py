"""The rules of Qualify and Par in words, as one table plays them."""

from gamenight.core.money import Money
from gamenight.core.pages import Section
from gamenight.games.qualify.options import QualifyRules

_CASTS = (
    "A turn is five casts: five dice, then four, three, two and one. The highest die of each "
    "cast is set aside, just one even on a tie, and the five are added."
)


def qualify_page(rules: QualifyRules, money: Money) -> list[Section]:
    bets = f"One player is the Banker, and covers everyone else's bet of {_limits(rules, money)}."
    outcomes = [
        ["Total", "Outcome"],
        ["Under 25", "You lose your bet."],
        ["25 to 30", "You qualify for the Payoff Roll."],
    ]
    ending = (
        "When all have had a turn, the bank passes left. The game ends when everyone has banked "
        f"{_times(rules)}. {_most_wins(money)}, and ties share the win."
    )
    return [
        Section("A turn", [f"{bets} Play starts at the Banker's left.", _CASTS], outcomes),
        Section("The Payoff Roll", _payoff(rules, "from the Banker", "you lose your bet")),
        Section("Winning", [ending]),
        _RULING,
    ]


def par_page(rules: QualifyRules, money: Money) -> list[Section]:
    bets = (
        f"The shooter names a bet of {_limits(rules, money)}, and settles with each other player."
    )
    outcomes = [
        ["Total", "Outcome"],
        ["Under 24", "Pay each player one bet for every pip short of 24."],
        ["24", "Par: nothing changes hands."],
        ["25 to 30", "You qualify for the Payoff Roll."],
    ]
    ending = (
        f"The dice pass left. The game ends when everyone has shot {_times(rules)}. "
        f"{_most_wins(money)}. The odds are steeply against the shooter, so a small bet is a "
        "wise one."
    )
    return [
        Section("A turn", [bets, _CASTS], outcomes),
        Section("The Payoff Roll", _payoff(rules, "from each player", "you pay each one bet")),
        Section("Winning", [ending]),
        _RULING,
    ]


def _payoff(rules: QualifyRules, payer: str, on_a_miss: str) -> list[str]:
    each = "your bet × the Pay Number" if rules.payoff == "pips" else "your bet"
    example = 12 if rules.payoff == "pips" else 3
    return [
        "Your Pay Number is your total less 24. Cast all five dice once more.",
        f"For every die that shows it you win {each}, {payer}. If none shows it, {on_a_miss}.",
        f"So 28, and then three 4s, pays {example} to 1.",
    ]


def _limits(rules: QualifyRules, money: Money) -> str:
    upper = "or more" if rules.max_bet is None else f"to {money(rules.max_bet)}"
    return f"{money(rules.min_bet)} {upper}"


def _most_wins(money: Money) -> str:
    return "The most money wins" if money.stakes == "cents" else f"The most {money.coin}s win"


def _times(rules: QualifyRules) -> str:
    return {1: "once", 2: "twice"}.get(rules.circuits, f"{rules.circuits} times")


_RULING = Section(
    "Rulings",
    [
        "The family's rule sheet says that each matching die pays one bet, but its examples pay "
        "the bet times the Pay Number. It also says that Qualify's Banker has no advantage, and "
        "only the examples' way makes that true. So that is the default, and the other is a "
        "house rule."
    ],
)
