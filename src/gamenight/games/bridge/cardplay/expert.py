"""Card play by solving sampled deals."""

from collections import Counter
from random import Random
from typing import NamedTuple

from gamenight.core.cards import Card
from gamenight.games.bridge import double_dummy
from gamenight.games.bridge.bidding.judgement import worth
from gamenight.games.bridge.cardplay import casual
from gamenight.games.bridge.cardplay.defending import standard_lead
from gamenight.games.bridge.cardplay.sampling import sample
from gamenight.games.bridge.cardplay.seen import Advice, Seen
from gamenight.games.bridge.hands import RANK_OF
from gamenight.games.bridge.rules import PLAYING
from gamenight.games.bridge.view import BridgeView

SAMPLES = (12, 16, 24, 32, 40)
"""Deals solved for a card of the first trick, the second, and so on; the last stands for the rest.
Each trick played makes a deal about three times quicker to solve."""

Outcomes = Counter[int]
"""How many of the sampled deals end with each number of tricks for declarer."""


class Candidate(NamedTuple):
    move: str
    value: float | None
    """The mean points for our side. `None` if all the cards are alike, or there is no solver."""
    why: str


def choose(view: BridgeView, rng: Random) -> str:
    return rank(view, rng)[0].move


def rank(view: BridgeView, rng: Random) -> list[Candidate]:
    """Every legal card, best first."""
    seen = Seen(view)
    advice = casual.advise(seen)
    cards = sorted(seen.legal, key=lambda card: _oddness(seen, advice, card))
    alike = len(seen.equals(cards[0])) == len(cards)
    if alike or not double_dummy.available():
        other = "It comes to the same thing." if alike else "A rule of thumb prefers another card."
        return [Candidate(PLAYING[c], None, advice.why if c == cards[0] else other) for c in cards]
    outcomes = _solve(seen, rng)
    values = {card: _mean_points(seen, outcomes[card]) for card in cards}
    cards.sort(key=lambda card: -values[card])
    ranked = []
    for card in cards:
        why = _prospects(seen, outcomes[card])
        if card == advice.card and values[card] == values[cards[0]]:
            why = f"{advice.why} {why}"
        ranked.append(Candidate(PLAYING[card], values[card], why))
    return ranked


def _oddness(seen: Seen, advice: Advice, card: Card) -> tuple[int, ...]:
    """How much a card would surprise partner, which settles the order of cards that score alike."""
    if seen.trick:
        return card != advice.card, card[1] == seen.trumps, RANK_OF[card]
    run = seen.equals(card)
    usual = seen.is_master(card) if seen.declaring else card == standard_lead(seen, card[1])
    return (
        card != advice.card,
        not usual,
        card[1] != advice.card[1],
        RANK_OF[run[-1]],
        run.index(card),
    )


def _solve(seen: Seen, rng: Random) -> dict[Card, Outcomes]:
    count = SAMPLES[min(len(seen.view.tricks), len(SAMPLES) - 1)]
    won = seen.view.won[seen.dummy % 2]
    outcomes: dict[Card, Outcomes] = {card: Counter() for card in seen.legal}
    for hands, times in sample(seen, count, rng).items():
        solved = double_dummy.tricks_by_card(hands, seen.trumps, seen.leader, seen.trick)
        for card, ours in solved.items():
            outcomes[card][won + (ours if seen.declaring else seen.tricks_left - ours)] += times
    return outcomes


def _mean_points(seen: Seen, outcomes: Outcomes) -> float:
    standing, side = seen.view.standing, seen.dummy % 2
    score = bool(standing.games[side]), standing.part_scores[side]
    total = sum(worth(seen.contract, tricks, *score) * times for tricks, times in outcomes.items())
    return (total if seen.declaring else -total) / outcomes.total()


def _prospects(seen: Seen, outcomes: Outcomes) -> str:
    deals = outcomes.total()
    made = sum(times for tricks, times in outcomes.items() if tricks >= seen.contract.tricks_needed)
    verb, share = ("makes", made) if seen.declaring else ("fails", deals - made)
    return (
        f"The contract {verb} in {share} of {deals} likely deals, "
        f"and declarer averages {sum(outcomes.elements()) / deals:.1f} tricks."
    )
