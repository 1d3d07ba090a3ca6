"""May I, a contract rummy."""

from functools import partial
from pathlib import Path

from gamenight.core.game import GameSpec
from gamenight.core.money import CENTS, Money
from gamenight.games.mayi.bots.casual import casual
from gamenight.games.mayi.bots.expert import expert
from gamenight.games.mayi.coach import COACH
from gamenight.games.mayi.commentary import AtTable, OnPad
from gamenight.games.mayi.guide import GUIDE
from gamenight.games.mayi.lookups import LOOKUPS
from gamenight.games.mayi.options import MayIRules
from gamenight.games.mayi.pad import MayIPad
from gamenight.games.mayi.presets import PRESETS, VARIANTS
from gamenight.games.mayi.rule_page import rule_page
from gamenight.games.mayi.rules import MayI


def _spec(money: Money) -> GameSpec[MayIRules]:
    return GameSpec(
        name="mayi",
        title="May I",
        blurb="Seven hands of contract rummy. Want that discard? Just ask.",
        players=range(2, 9),
        first_role="was first to deal",
        move_help=(
            "take, draw, may-i, pass, down 7H 7S JK / 4C 5C JK 7C, add CARD MELD [low|high], "
            "swap CARD MELD low|high, or discard CARD"
        ),
        presets=PRESETS,
        variants=VARIANTS,
        main_options=("contracts", "buys", "deuces_wild", "joker_swap", "final_discard"),
        modes={"table": MayI(money), "pad": MayIPad(money)},
        strategies={"casual": casual, "expert": expert},
        rule_page=partial(rule_page, money=money),
        coach=COACH,
        guide=GUIDE,
        lessons=Path(__file__).with_name("lessons.toml"),
        commentators={"table": AtTable, "pad": OnPad},
        lookups=LOOKUPS,
        with_money=_spec,
    )


MAY_I = _spec(CENTS)
