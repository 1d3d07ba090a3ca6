"""The DDS solver, through endplay."""

from gamenight.games.bridge.auction import STRAINS
from gamenight.games.bridge.hands import Hands, write_deal


def makeable(hands: Hands) -> dict[str, list[int]] | None:
    """By strain, the tricks that each seat takes as declarer. `None` without the solver."""
    from endplay.dds import calc_dd_table
    from endplay.types import Deal, Denom, Player

    table = calc_dd_table(Deal(write_deal(hands)))
    return {strain: [table[Denom.find(strain), seat] for seat in Player] for strain in STRAINS}
