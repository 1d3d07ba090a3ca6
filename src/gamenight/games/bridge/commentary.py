"""Bridge on the stage and in a recap."""

from collections.abc import Iterator, Sequence
from statistics import fmean, pvariance

from gamenight.core.cards import PACK
from gamenight.core.commentary import Commentator, Draw, Feat, Glance, Moment, Pile
from gamenight.games.bridge.auction import show_call
from gamenight.games.bridge.hands import (
    HAND_SIZE,
    SEAT_NAMES,
    SUITS_HIGH_FIRST,
    high_card_points,
    partner,
)
from gamenight.games.bridge.pad import BridgePadView
from gamenight.games.bridge.rubber import Rubber, Standing, pair
from gamenight.games.bridge.state import State
from gamenight.games.bridge.view import BridgeView
from gamenight.games.shared.lead import lead_change

_HEAVY_PENALTY = 500
_SLAM_LEVEL = 6

_CARD_POINTS = [high_card_points([card]) for card in PACK]
_MEAN_POINTS = HAND_SIZE * fmean(_CARD_POINTS)
_VARIANCE = HAND_SIZE * pvariance(_CARD_POINTS) * (len(PACK) - HAND_SIZE) / (len(PACK) - 1)


class AtTable(Commentator[State, BridgeView]):
    def glance(self, view: BridgeView) -> Glance:
        names, contract, notes = self.names, view.contract, _notes(view.standing)
        stand = f"Deal {view.standing.deal_number}"
        if view.turn is None:
            return Glance(notes=notes)
        if contract is None:
            made = list(enumerate(view.auction.calls, view.auction.dealer))[-4:]
            calls = [Pile(names[n % 4], word=_capital(show_call(call))) for n, call in made]
            return Glance(stand, f"{names[view.turn]} to bid", view.turn, calls, notes=notes)
        declarer, side = contract.declarer, contract.declarer % 2
        stand += f": {contract.shown()} by {names[declarer]}"
        headline = f"{names[declarer]} has {view.won[side]} of {contract.tricks_needed} tricks"
        headline += f", and has lost {view.won[1 - side]}" if view.won[1 - side] else ""
        if view.claim:
            headline = f"{names[view.claim.seat]} claims {view.claim.tricks} more"
        leader, cards = view.leader or 0, view.trick
        if not cards and view.tricks:
            leader, cards = view.tricks[-1].leader, view.tricks[-1].cards
        trick = [Pile(names[n % 4], cards=(card,)) for n, card in enumerate(cards, leader)]
        suits = (tuple(c for c in view.dummy or () if c[1] == suit) for suit in SUITS_HIGH_FIRST)
        dummy = [
            Pile("" if n else "Dummy", cards=held) for n, held in enumerate(filter(None, suits))
        ]
        notes |= {declarer: "Declarer", partner(declarer): "Dummy"}
        return Glance(stand, headline, view.turn, trick, dummy, notes)

    def moment(self, before: BridgeView, after: BridgeView) -> Moment | None:
        contract = after.contract
        if contract and not before.contract and contract.level >= _SLAM_LEVEL:
            detail = f"{self.names[contract.declarer]} goes for {contract.shown()}"
            return Moment("A slam is on!", detail, _seats(contract.declarer % 2))
        return _deal_scored(before.standing, after.standing, self.names)

    def feats(self, state: State) -> dict[int, Feat]:
        return _feats(state.rubber)

    def draws(self, before: State, after: State) -> Iterator[Draw]:
        for seat, hand in enumerate(after.dealt if after.phase == "auction" else ()):
            yield Draw(seat, high_card_points(hand), _MEAN_POINTS, _VARIANCE)

    def luck_in_words(self, got: float, mean: float) -> str:
        return f"Was dealt {got:.0f} high-card points, where {mean:.0f} is average"


class OnPad(Commentator[Rubber, BridgePadView]):
    def glance(self, view: BridgePadView) -> Glance:
        stand, headline = f"Deal {view.standing.deal_number}", f"{self.names[view.dealer]} deals"
        return Glance(stand, headline, notes=_notes(view.standing))

    def moment(self, before: BridgePadView, after: BridgePadView) -> Moment | None:
        return _deal_scored(before.standing, after.standing, self.names)

    def feats(self, state: Rubber) -> dict[int, Feat]:
        return _feats(state)


def _capital(word: str) -> str:
    return word[0].upper() + word[1:]


def _seats(side: int) -> tuple[int, ...]:
    return side, partner(side)


def _notes(standing: Standing) -> dict[int, str]:
    danger = [", vulnerable" if each else "" for each in standing.vulnerable]
    return {seat: name + danger[seat % 2] for seat, name in enumerate(SEAT_NAMES)}


def _deal_scored(before: Standing, after: Standing, names: Sequence[str]) -> Moment | None:
    if after.totals == before.totals:
        return None
    entries = [entry for entry in after.entries if entry.deal == before.deal_number]
    first, side = entries[0], entries[0].side
    gain = f"{pair(names, side)} score {after.totals[side] - before.totals[side]:,}"
    if slam := next((entry for entry in entries if entry.reason.endswith("slam")), None):
        return Moment(f"{slam.reason}!", gain, _seats(side))
    if after.games != before.games:
        return Moment("Game!" if after.rubber_winner is None else "Rubber!", gain, _seats(side))
    if first.points >= _HEAVY_PENALTY and not first.below:
        detail = f"{first.reason} costs {pair(names, 1 - side)} {first.points:,}"
        return Moment("Ouch!", detail, _seats(1 - side), "bad")
    return lead_change(before.totals * 2, after.totals * 2, names, together=2)


def _feats(rubber: Rubber) -> dict[int, Feat]:
    best = rubber.best_turns().items()
    return {seat: Feat(points, f"{points:,} on one deal") for seat, points in best}
