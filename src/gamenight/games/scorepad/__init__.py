"""A score pad for any other game."""

from functools import partial

from gamenight.core.game import GameSpec
from gamenight.core.money import CENTS, Money
from gamenight.core.pages import Section
from gamenight.core.text import counted
from gamenight.games.scorepad.commentary import OnPad
from gamenight.games.scorepad.options import ScorepadRules
from gamenight.games.scorepad.pad import Scorepad


def _rule_page(rules: ScorepadRules, money: Money) -> list[Section]:
    scoring = [
        "Play by the game's own rules. After each round, enter what everyone scored. "
        "A score may be below zero, and a blank counts as 0.",
        "Adjust adds or takes off points between rounds, for a bonus or a penalty.",
    ]
    ends = []
    if rules.target:
        ends.append(f"after the round in which anyone reaches {rules.target:,}")
    if rules.rounds:
        ends.append(f"after {counted(rules.rounds, 'round')}")
    winning = [
        f"The game ends {', or '.join([*ends, 'when the scorekeeper finishes it'])}.",
        f"The {rules.wins} total wins. Ties share the win.",
    ]
    if rules.ante and money.shown:
        winning.append(f"Everyone antes {money(rules.ante)}, and the winners share the antes.")
    return [Section("Scoring", scoring), Section("Winning", winning)]


def _spec(money: Money) -> GameSpec[ScorepadRules]:
    return GameSpec(
        name="scorepad",
        title="Any other game",
        blurb="Keep score of any other game: Hearts, dominoes, or one of your own.",
        players=range(2, 31),
        presets={"house": ScorepadRules()},
        modes={"pad": Scorepad()},
        rule_page=partial(_rule_page, money=money),
        asked_first=("title", "wins"),
        own_title=lambda rules: rules.title,
        commentators={"pad": OnPad},
        with_money=_spec,
    )


SCOREPAD = _spec(CENTS)
