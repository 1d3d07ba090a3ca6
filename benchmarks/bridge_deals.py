"""Seeded bridge deals with their double-dummy tables, which are slow to solve and so are kept."""

import json
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from platformdirs import user_cache_path

from gamenight.core.cards import PACK
from gamenight.games.bridge import double_dummy
from gamenight.games.bridge.auction import STRAINS
from gamenight.games.bridge.hands import HAND_SIZE, Hands, in_order, write_deal

FITTING_SEEDS = range(6000)
"""The trick estimate is fitted, and the system tuned, on these deals and no others."""
FIRST_UNSEEN_SEED = 10_000


class Solved(NamedTuple):
    seed: int
    hands: Hands
    tricks: list[list[int]]
    """By strain and declarer."""

    @property
    def dealer(self) -> int:
        return self.seed % 4


def deal(seed: int) -> Hands:
    cards = list(PACK)
    Random(seed).shuffle(cards)
    return tuple(in_order(cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in range(4))


def solved_deals(seeds: Sequence[int]) -> list[Solved]:
    path = user_cache_path("gamenight", ensure_exists=True) / "double-dummy-tables.jsonl"
    path.touch()
    # A line that an interrupted run left unfinished is solved again.
    known = dict(json.loads(line) for line in path.read_text().splitlines() if line.endswith("]]]"))
    deals = []
    for seed in seeds:
        hands = deal(seed)
        if (name := write_deal(hands)) not in known:
            if (table := double_dummy.makeable(hands)) is None:
                raise SystemExit("Solving deals needs endplay, which is not installed.")
            known[name] = [table[strain] for strain in STRAINS]
            with path.open("a") as file:
                file.write("\n" + json.dumps([name, known[name]]))
        deals.append(Solved(seed, hands, known[name]))
    return deals
