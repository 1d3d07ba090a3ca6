"""Qualify, and Par, which is Qualify with no Banker."""

from dataclasses import replace

from gamenight.core.game import Box
from gamenight.games.qualify import bots, coach, odds
from gamenight.games.qualify.options import ParRules, QualifyRules
from gamenight.games.qualify.pad import QualifyPad
from gamenight.games.qualify.rule_page import par_page, qualify_page
from gamenight.games.qualify.rules import Qualify

QUALIFY = Box(
    name="qualify",
    title="Qualify",
    blurb="Five dice against the Banker. Make 25, then roll for the payoff.",
    players=range(2, 31),
    first_role="took the bank first",
    move_help="bet 5, then roll for each cast",
    presets={"house": QualifyRules()},
    modes={"table": Qualify(par=False), "pad": QualifyPad(par=False)},
    strategies={"casual": bots.casual, "expert": bots.expert},
    rule_page=qualify_page,
    coach=coach.COACH,
    odds=odds.QUALIFY_ODDS,
)

PAR = replace(
    QUALIFY,
    name="par",
    title="Par",
    blurb="Five dice against the whole table. Beat 24, or pay everyone.",
    first_role="was first to shoot",
    presets={"house": ParRules()},
    modes={"table": Qualify(par=True), "pad": QualifyPad(par=True)},
    rule_page=par_page,
    odds=odds.PAR_ODDS,
)
