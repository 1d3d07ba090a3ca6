"""Qualify, and Par, which is Qualify with no Banker."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from gamenight.core.game import GameSpec
from gamenight.core.money import CENTS, Money
from gamenight.games.qualify import bots, coach, odds
from gamenight.games.qualify.commentary import AtTable, OnPad
from gamenight.games.qualify.guide import guide
from gamenight.games.qualify.options import ParRules, QualifyRules
from gamenight.games.qualify.pad import QualifyPad
from gamenight.games.qualify.rule_page import par_page, qualify_page
from gamenight.games.qualify.rules import Qualify


def _qualify(money: Money) -> GameSpec[QualifyRules]:
    return GameSpec(
        name="qualify",
        title="Qualify",
        blurb="Five dice against the Banker. Make 25, then roll for the payoff.",
        players=range(2, 31),
        first_role="took the bank first",
        move_help="bet 5, then roll for each cast",
        presets={"house": QualifyRules()},
        modes={"table": Qualify(money, par=False), "pad": QualifyPad(money, par=False)},
        strategies={"casual": bots.casual, "expert": bots.expert},
        rule_page=partial(qualify_page, money=money),
        coach=coach.coach(money),
        guide=guide(money),
        lessons=Path(__file__).with_name("qualify_lessons.toml"),
        commentators={"table": AtTable, "pad": OnPad},
        odds=odds.QUALIFY_ODDS,
        unit="cents",
        with_money=_qualify,
    )


def _par(money: Money) -> GameSpec[QualifyRules]:
    return replace(
        _qualify(money),
        name="par",
        title="Par",
        blurb="Five dice against the whole table. Beat 24, or pay everyone.",
        first_role="was first to shoot",
        presets={"house": ParRules()},
        modes={"table": Qualify(money, par=True), "pad": QualifyPad(money, par=True)},
        rule_page=partial(par_page, money=money),
        lessons=Path(__file__).with_name("par_lessons.toml"),
        odds=odds.PAR_ODDS,
        with_money=_par,
    )


QUALIFY = _qualify(CENTS)
PAR = _par(CENTS)
