"""The contract rummies that families know by name."""

from collections.abc import Iterable

from gamenight.core.variants import Variant
from gamenight.games.mayi.contracts import CustomContract
from gamenight.games.mayi.options import MayIRules

_HOUSE = MayIRules()


def _usual_seven(deals: Iterable[int]) -> tuple[CustomContract, ...]:
    return tuple(
        CustomContract(sets=hand.sets, runs=hand.runs, deal=deal)
        for hand, deal in zip(_HOUSE.hands, deals, strict=True)
    )


PRESETS = {
    "house": _HOUSE,
    "liverpool": MayIRules(
        contracts=_usual_seven([10, 10, 10, 10, 12, 12, 12]),
        card_points="pips",
        joker_points=15,
        ante=0,
        hand_prize=0,
    ),
    "progressive": MayIRules(
        contracts=_usual_seven(range(6, 13)), joker_points=25, ante=0, hand_prize=0
    ),
    "shanghai": MayIRules(
        contracts=(
            *_HOUSE.contracts[:4],
            CustomContract(sets=(3,), runs=(7,)),
            CustomContract(sets=(3, 3), runs=(5,)),
            (0, 3),
            CustomContract(sets=(3,), runs=(10,)),
            CustomContract(sets=(3, 3, 3), runs=(5,), buys=4),
            CustomContract(runs=(5, 5, 5), buys=4),
        ),
        joker_points=25,
        wilds_may_outnumber=False,
        blind_bonus=25,
        ante=0,
        hand_prize=0,
    ),
}

VARIANTS = {
    "house": Variant(
        "House", "Seven hands of eleven cards, with three buys in each.", ("Contract Rummy",)
    ),
    "liverpool": Variant(
        "Liverpool",
        "Ten cards and then twelve, and low cards count their face value.",
        ("Liverpool Rummy",),
    ),
    "progressive": Variant(
        "Progressive", "Six cards at first, and one more in each hand.", ("Progressive Rummy",)
    ),
    "shanghai": Variant(
        "Shanghai",
        "Ten hands, with long runs and a bonus for going out blind.",
        ("Shanghai Rummy", "California Rummy"),
    ),
}
