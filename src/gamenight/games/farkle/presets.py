"""The common ways to play Farkle."""

from msgspec.structs import replace

from gamenight.core.variants import Variant
from gamenight.games.farkle.options import FarkleRules

_BOXED = FarkleRules(
    entry=500,
    three_ones=300,
    of_a_kind="fixed",
    six_of_a_kind_wins=False,
    straight=1500,
    three_pairs=1500,
    two_triplets=2500,
    four_and_pair=1500,
)

PRESETS = {
    "house": FarkleRules(),
    "simple": FarkleRules(
        entry=0, of_a_kind="none", six_of_a_kind_wins=False, straight=0, last_round=False
    ),
    "boxed": _BOXED,
    "online": FarkleRules(
        entry=0,
        min_bank=300,
        of_a_kind="add",
        six_of_a_kind_wins=False,
        straight=1500,
        three_pairs=750,
        last_round=False,
        three_farkles_penalty=500,
    ),
    "zilch": FarkleRules(
        entry=0,
        min_bank=300,
        six_of_a_kind_wins=False,
        straight=1500,
        three_pairs=1500,
        four_and_pair=1500,
        no_score=500,
        three_farkles_penalty=500,
    ),
    "five_dice": FarkleRules(
        dice=5, entry=500, six_of_a_kind_wins=False, straight=0, short_straight=1500
    ),
    "high_stakes": replace(_BOXED, piggyback=True),
}

VARIANTS = {
    "house": Variant(
        "House",
        "1,000 to get on the board, and six of a kind wins.",
        ("10,000", "Ten Thousand", "Farkel"),
    ),
    "zilch": Variant("Zilch", "300 to stop, and six dice that score nothing are worth 500."),
    "five_dice": Variant("Five dice", "One die fewer, and a straight of five is 1,500."),
    "high_stakes": Variant(
        "High stakes",
        "Boxed rules, and you may roll on from the last player's turn.",
        ("Piggyback",),
    ),
    "boxed": Variant("Boxed", "As it comes from the shop: three pairs score, and 500 gets you on."),
    "online": Variant("Online", "As in the apps: 300 to stop, and three farkles cost 500."),
    "simple": Variant("Simple", "Only 1s, 5s and triples, and no last round."),
}
