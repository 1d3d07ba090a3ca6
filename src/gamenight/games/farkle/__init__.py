"""Farkle."""

from functools import partial
from pathlib import Path

from gamenight.core.game import GameSpec
from gamenight.core.money import CENTS, Money
from gamenight.games.farkle import bots, coach, odds
from gamenight.games.farkle.commentary import AtTable, OnPad
from gamenight.games.farkle.guide import GUIDE
from gamenight.games.farkle.options import FarkleRules
from gamenight.games.farkle.pad import FarklePad
from gamenight.games.farkle.presets import PRESETS, VARIANTS
from gamenight.games.farkle.rule_page import rule_page
from gamenight.games.farkle.rules import Farkle


def _spec(money: Money) -> GameSpec[FarkleRules]:
    return GameSpec(
        name="farkle",
        title="Farkle",
        blurb="Six dice. Roll on for more, or stop before you lose it all.",
        players=range(2, 31),
        first_role="was first to roll",
        move_help="roll, keep 1 5, bank to stop and score, or piggyback if the rules allow",
        presets=PRESETS,
        variants=VARIANTS,
        main_options=("target", "entry", "three_ones", "three_pairs", "piggyback"),
        modes={"table": Farkle(), "pad": FarklePad()},
        strategies={"casual": bots.casual, "expert": coach.expert},
        rule_page=partial(rule_page, money=money),
        coach=coach.COACH,
        guide=GUIDE,
        lessons=Path(__file__).with_name("lessons.toml"),
        commentators={"table": AtTable, "pad": OnPad},
        odds=odds.ODDS,
        with_money=_spec,
    )


FARKLE = _spec(CENTS)
