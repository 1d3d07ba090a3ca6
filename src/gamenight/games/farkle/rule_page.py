"""Farkle's rules in words, as one table plays them."""

from gamenight.core.dice import FACES
from gamenight.core.money import Money
from gamenight.core.pages import Section
from gamenight.games.farkle.options import FarkleRules
from gamenight.games.farkle.scoring import ALL_DICE, of_a_kind


def rule_page(rules: FarkleRules, money: Money) -> list[Section]:
    return [
        Section("A turn", _turn(rules)),
        Section("What scores", _combinations(rules), _score_table(rules)),
        Section("Winning", _winning(rules, money)),
        Section("Rulings", _rulings(rules, money)),
    ]


def _turn(rules: FarkleRules) -> list[str]:
    hot = "must roll all six again" if rules.must_roll_hot_dice else "may roll all six again"
    lines = [
        "Roll six dice, and keep at least one that scores. Every die that you keep must score, "
        "but you need not keep all that could.",
        "Then roll the rest, or stop and score the turn's points.",
        "A roll with nothing to keep is a farkle: the whole turn's points are lost.",
        f"Keep all six and you have hot dice: you {hot}, with your points still at risk.",
    ]
    if rules.entry:
        lines.append(f"To get on the board, your first score must be {rules.entry:,} in one turn.")
    if rules.min_bank:
        lines.append(f"On any turn it takes {rules.min_bank:,} to stop.")
    if rules.three_farkles_penalty:
        lines.append(f"Three farkles in a row cost {rules.three_farkles_penalty:,} points.")
    return lines


def _combinations(rules: FarkleRules) -> list[str]:
    patterns = {
        "A straight, 1 to 6": rules.straight,
        "Three pairs": rules.three_pairs,
        "Two triplets": rules.two_triplets,
        "Four of a kind and a pair": rules.four_and_pair,
    }
    lines = [f"{name}: {points:,}." for name, points in patterns.items() if points]
    if not rules.three_pairs:
        lines.append("Three pairs are nothing.")
    return [*lines, "A combination must come in one roll. A keep is worth its best split."]


def _score_table(rules: FarkleRules) -> list[list[str]]:
    def cell(face: int, count: int) -> str:
        if count == ALL_DICE and rules.six_of_a_kind_wins:
            return "wins"
        points = of_a_kind(rules, face, count)
        return f"{points:,}" if points else ""

    rows = [[f"{face}s", *(cell(face, count) for count in (1, 3, 4, 5, 6))] for face in FACES]
    return [["Face", "One", "Three", "Four", "Five", "Six"], *rows]


def _winning(rules: FarkleRules, money: Money) -> list[str]:
    lines = [
        f"When someone reaches {rules.target:,}, each other player gets one last turn. "
        "The highest score wins."
        if rules.last_round
        else f"The first to reach {rules.target:,} wins."
    ]
    if rules.six_of_a_kind_wins:
        lines.append("Six of a kind wins the game the moment that it is rolled.")
    if rules.ante and money.shown:
        lines.append(f"Each player pays an ante of {money(rules.ante)}.")
    return lines


def _rulings(rules: FarkleRules, money: Money) -> list[str]:
    anted = rules.ante and money.shown
    rulings = {
        "The winner takes the antes, since an ante has to go to someone.": anted,
        "A straight must come in one roll, like every other combination.": rules.straight,
        "Six of a kind wins even before you are on the board, and in the last round: the rule "
        "makes no exception. Scores stay as they are.": rules.six_of_a_kind_wins,
        "It takes more points to overtake, so a tie goes to whoever got there first: the later "
        "player knew what was needed.": rules.last_round,
        "Pairs and triplets are of different faces, so four of a kind is not two pairs.": True,
    }
    return [text for text, applies in rulings.items() if applies]
