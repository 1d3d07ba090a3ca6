"""Farkle."""

from gamenight.core.game import Box
from gamenight.games.farkle import bots, coach, odds
from gamenight.games.farkle.options import PRESETS
from gamenight.games.farkle.pad import FarklePad
from gamenight.games.farkle.rule_page import rule_page
from gamenight.games.farkle.rules import Farkle

FARKLE = Box(
    name="farkle",
    title="Farkle",
    blurb="Six dice. Roll on for more, or stop before you lose it all.",
    players=range(2, 31),
    first_role="was first to roll",
    move_help="roll, keep 1 5, or bank to stop and score",
    presets=PRESETS,
    modes={"table": Farkle(), "pad": FarklePad()},
    strategies={"casual": bots.casual, "expert": coach.expert},
    rule_page=rule_page,
    coach=coach.COACH,
    odds=odds.ODDS,
)
