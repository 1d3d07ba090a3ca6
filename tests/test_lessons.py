"""Every lesson, played through the real rules, and scripts that are wrong."""

import re

import msgspec
import pytest

import gamenight
from gamenight.core.errors import IllegalMove
from gamenight.core.money import STAKES
from gamenight.engine.lesson import Rehearsal
from gamenight.engine.lesson_file import read_lessons
from gamenight.games import GAMES

SCRIPTS = {
    f"{name}: {script.title}": (spec, script)
    for name, spec in GAMES.items()
    if spec.lessons
    for script in read_lessons(spec.lessons)
}
each_lesson = pytest.mark.parametrize(("spec", "script"), SCRIPTS.values(), ids=SCRIPTS)
MOST_LETTERS = 125
"""Four lines on a small phone."""


def lesson_of(game, number=0, stakes="cents"):
    spec = GAMES[game].with_stakes(stakes)
    return Rehearsal(spec, read_lessons(spec.lessons)[number]).lesson


def words_of(lesson):
    steps = [[step.say, step.do, *step.instead.values()] for step in lesson.steps]
    return " ".join([*(words for step in steps for words in step), *lesson.recap])


def test_the_five_games_have_lessons():
    taught = {spec.name for spec, _ in SCRIPTS.values()}
    assert taught == {"farkle", "qualify", "par", "mayi", "bridge"}


@each_lesson
def test_each_move_is_legal_where_it_is_asked_for(spec, script):
    rehearsal = Rehearsal(spec, script)
    lesson = rehearsal.lesson
    asked = [step for step in lesson.steps if step.move]
    assert len(asked) >= 2
    for step in asked:
        assert lesson.seat in lesson.scenes[step.scene].to_act
        assert rehearsal.refusal(step.scene, step.move) is None
    assert lesson.steps[-1].scene == len(lesson.scenes) - 1, "The last scenes are never shown."


@each_lesson
def test_each_step_is_short_and_says_what_to_tap(spec, script):
    options = {option.key for option in spec.options}
    for step in Rehearsal(spec, script).lesson.steps:
        assert len(f"{step.say} {step.do}") <= MOST_LETTERS, step.say
        assert bool(step.move) == bool(step.do) == bool(step.taps), step.say
        assert set(step.about) <= options


@each_lesson
@pytest.mark.parametrize("stakes", STAKES[1:])
def test_a_night_without_money_hears_of_none(spec, script, stakes):
    lesson = Rehearsal(spec.with_stakes(stakes), script).lesson
    assert not re.search(r"[$¢]|\bcents?\b", " ".join([words_of(lesson), *lesson.story]))


@pytest.mark.parametrize(
    ("game", "number", "words"),
    [
        ("farkle", 0, "so these make 600."),
        ("farkle", 0, "You have 1,900. When someone reaches 10,000"),
        ("qualify", 0, "Two 4s! Each pays 4 times your bet of 25¢, so you win $2.00."),
        ("par", 0, "24, is “par”: it breaks even."),
        ("par", 0, "Pip made 21, three short of par. So he pays everyone three times his bet: 30¢"),
        ("par", 0, "Dot made exactly 24, and breaks even."),
        ("mayi", 0, "A real hand has 11, but we’ll start with 7."),
        ("bridge", 0, "That is 3 tricks to you and 2 to them."),
        ("bridge", 2, "You have 14."),
        ("bridge", 3, "That 120 goes below the line."),
        ("bridge", 3, "put 60 above the line."),
    ],
)
def test_the_figures_come_from_the_game(game, number, words):
    assert words in words_of(lesson_of(game, number))


def test_amounts_are_in_the_stakes_of_the_table():
    assert "you win 200 chips." in words_of(lesson_of("qualify", stakes="chips"))


def test_the_learner_who_is_told_so_has_won():
    lesson = lesson_of("qualify")
    assert lesson.steps[-1].say.endswith("You win!")
    assert list(lesson.scenes[-1].result.winners) == [lesson.seat]


def test_the_bidding_lesson_bids_as_the_expert_does():
    lesson, expert = lesson_of("bridge", 2), gamenight.bot("bridge", "expert", 0)
    asked = [step for step in lesson.steps if step.move]
    assert [expert.choose(lesson.scenes[step.scene].view) for step in asked] == ["1S", "4S"]


FIRST_STEP = """
[[lesson]]
title = "Wrong"
players = ["You", "Pip"]
before = "first 0"
recap = []
[[lesson.step]]
say = "Hello."
"""


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        (FIRST_STEP + 'move = "bank"', IllegalMove, "(?i)roll"),
        (FIRST_STEP + 'move = "roll"\nafter = "dice 1 2"', IllegalMove, "6"),
        (FIRST_STEP + 'taps = ["lever 1"]', msgspec.ValidationError, "taps"),
        (FIRST_STEP + 'tap = ["die 1"]', msgspec.ValidationError, "unknown field `tap`"),
        (FIRST_STEP.replace("You", "Dot"), msgspec.ValidationError, "'You' once"),
    ],
    ids=["move", "dice", "thing", "field", "learner"],
)
def test_a_wrong_script_is_refused(tmp_path, text, error, cause):
    (path := tmp_path / "lessons.toml").write_text(text, encoding="utf-8")
    with pytest.raises(error, match=cause):
        Rehearsal(GAMES["farkle"], read_lessons(path)[0])
