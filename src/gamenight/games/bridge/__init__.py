"""Rubber bridge."""

from gamenight.core.game import Box, DealFiles
from gamenight.games.bridge import bots
from gamenight.games.bridge.coach import COACH
from gamenight.games.bridge.files.stacking import stack_deals
from gamenight.games.bridge.files.writing import write_pbn
from gamenight.games.bridge.lookups import LOOKUPS
from gamenight.games.bridge.options import PRESETS
from gamenight.games.bridge.pad import BridgePad
from gamenight.games.bridge.rule_page import rule_page
from gamenight.games.bridge.rules import Bridge

BRIDGE = Box(
    name="bridge",
    title="Bridge",
    blurb="A rubber with a partner: bid the contract, then play to make it.",
    players=range(4, 5),
    first_role="was first to deal",
    move_help="a call such as 1NT, 4S, pass, double or redouble; play AS; claim 3; accept; reject",
    presets=PRESETS,
    modes={"table": Bridge(), "pad": BridgePad()},
    strategies={"random": bots.at_random, "casual": bots.casual, "expert": bots.expert},
    rule_page=rule_page,
    coach=COACH,
    lookups=LOOKUPS,
    deal_files=DealFiles(".pbn", stack_deals, write_pbn),
)
