"""Farkle's rules in words, as one table plays them."""

from gamenight.core.dice import FACES
from gamenight.core.money import Money
from gamenight.core.pages import Section
from gamenight.games.farkle.options import FarkleRules
from gamenight.games.farkle.scoring import of_a_kind
from gamenight.games.farkle.words import COUNTS


def rule_page(rules: FarkleRules, money: Money) -> list[Section]:
    sections = [
        Section("A turn", _turn(rules)),
        Section("What scores", _combinations(rules), _score_table(rules)),
        Section("Winning", _winning(rules, money)),
        Section("Rulings", _rulings(rules, money)),
    ]
    return [section for section in sections if section.paragraphs]


def _turn(rules: FarkleRules) -> list[str]:
    every = COUNTS[rules.dice]
    hot = f"{'must' if rules.must_roll_hot_dice else 'may'} roll all {every} again"
    lines = [
        f"Roll {every} dice, and keep at least one that scores. Every die that you keep must "
        "score, but you need not keep all that could.",
        "Then roll the rest, or stop and score the turn's points.",
        "A roll with nothing to keep is a farkle: the whole turn's points are lost.",
        f"Keep all {every} and you have hot dice: you {hot}, with your points still at risk.",
    ]
    if rules.no_score:
        lines.append(
            f"If you roll all {every} dice and nothing scores, it is no farkle: you keep them all "
            f"for {rules.no_score:,}, and have hot dice."
        )
    if rules.piggyback:
        lines.append(
            "Straight after someone stops and scores, the next player, if on the board, may "
            "piggyback: start with that turn's points, and roll the dice that were left. "
            "The earlier player keeps their score whatever happens."
        )
    if rules.entry:
        lines.append(f"To get on the board, your first score must be {rules.entry:,} in one turn.")
    if rules.min_bank:
        lines.append(f"On any turn it takes {rules.min_bank:,} to stop.")
    if rules.three_farkles_penalty:
        lines.append(f"Three farkles in a row cost {rules.three_farkles_penalty:,} points.")
    return lines


def _combinations(rules: FarkleRules) -> list[str]:
    of_six = {
        "A straight, 1 to 6": rules.straight,
        "Three pairs": rules.three_pairs,
        "Two triplets": rules.two_triplets,
        "Four of a kind and a pair": rules.four_and_pair,
    }
    patterns = of_six if rules.dice == 6 else {}
    patterns["A short straight, 1 to 5 or 2 to 6"] = rules.short_straight
    lines = [f"{name}: {points:,}." for name, points in patterns.items() if points]
    if rules.full_house:
        lines.append(f"A full house, a triple and a pair: the triple, plus {rules.full_house:,}.")
    if rules.dice == 6 and not rules.three_pairs:
        lines.append("Three pairs are nothing.")
    lines.append("A combination must come in one roll. A keep is worth its best split.")
    if rules.add_to_triple:
        lines.append(
            "But once you have kept three of a kind, more of that number score in later rolls, "
            "until hot dice. They earn what they would have added in the same roll."
        )
    return lines


def _score_table(rules: FarkleRules) -> list[list[str]]:
    def cell(face: int, count: int) -> str:
        if count == 6 and rules.six_of_a_kind_wins:
            return "wins"
        points = of_a_kind(rules, face, count)
        return f"{points:,}" if points else ""

    counts = range(3, rules.dice + 1)
    rows = [[f"{face}s", *(cell(face, count) for count in (1, *counts))] for face in FACES]
    return [["Face", "One", *(COUNTS[count].capitalize() for count in counts)], *rows]


def _winning(rules: FarkleRules, money: Money) -> list[str]:
    lines = [
        f"When someone reaches {rules.target:,}, each other player gets one last turn. "
        "The highest score wins."
        if rules.last_round
        else f"The first to reach {rules.target:,} wins."
    ]
    if rules.six_of_a_kind_wins and rules.dice == 6:
        lines.append("Six of a kind wins the game the moment that it is rolled.")
    if rules.ante and money.shown:
        lines.append(f"Each player pays an ante of {money(rules.ante)}.")
    return lines


def _rulings(rules: FarkleRules, money: Money) -> list[str]:
    anted = rules.ante and money.shown
    six = rules.dice == 6
    rulings = {
        "The winner takes the antes, since an ante has to go to someone.": anted,
        "A straight must come in one roll, like every other combination.": (six and rules.straight)
        or rules.short_straight,
        "Six of a kind wins even before you are on the board, and in the last round: the rule "
        "makes no exception. Scores stay as they are.": six and rules.six_of_a_kind_wins,
        "It takes more points to overtake, so a tie goes to whoever got there first: the later "
        "player knew what was needed.": rules.last_round,
        "Pairs and triplets are of different faces, so four of a kind is not two pairs.": six,
        "Dice kept before a triple are no part of it.": rules.add_to_triple,
        "Six of a kind gathered over several rolls only scores, and does not win.": (
            rules.add_to_triple and six and rules.six_of_a_kind_wins
        ),
        "You are on the board once you have scored, and only then may you piggyback. If the last "
        "player stopped with hot dice, you roll them all.": rules.piggyback,
        "A piggyback inherits no triple.": rules.piggyback and rules.add_to_triple,
    }
    return [text for text, applies in rulings.items() if applies]
