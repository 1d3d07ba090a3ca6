"""May I, a contract rummy."""

from gamenight.core.game import Box
from gamenight.games.mayi.bots.casual import casual
from gamenight.games.mayi.bots.expert import expert
from gamenight.games.mayi.coach import COACH
from gamenight.games.mayi.lookups import LOOKUPS
from gamenight.games.mayi.options import MayIRules
from gamenight.games.mayi.pad import MayIPad
from gamenight.games.mayi.rule_page import rule_page
from gamenight.games.mayi.rules import MayI

MAY_I = Box(
    name="mayi",
    title="May I",
    blurb="Seven hands of contract rummy. Want that discard? Just ask.",
    players=range(2, 9),
    first_role="was first to deal",
    move_help=(
        "take, draw, may-i, pass, down 7H 7S JK / 4C 5C JK 7C, add CARD MELD [low|high], "
        "swap CARD MELD low|high, or discard CARD"
    ),
    presets={"house": MayIRules()},
    modes={"table": MayI(), "pad": MayIPad()},
    strategies={"casual": casual, "expert": expert},
    rule_page=rule_page,
    coach=COACH,
    lookups=LOOKUPS,
)
