"""May I on the stage and in a recap."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from gamenight.core.cards import shown
from gamenight.core.commentary import Commentator, Draw, Feat, Glance, Moment, Pile
from gamenight.core.text import counted, listed
from gamenight.games.mayi.pad import MayIPadView, PadState
from gamenight.games.mayi.scoring import HandScore, Scorecard
from gamenight.games.mayi.state import State
from gamenight.games.mayi.view import HandEnd, MayIView
from gamenight.games.shared.lead import lead_change

Either = MayIView | MayIPadView


class AtTable(Commentator[State, MayIView]):
    def glance(self, view: MayIView) -> Glance:
        name, claim = self.names[view.turn], view.claim
        headline, label = f"{name} is playing", "Discard"
        if view.phase == "claim" and claim:
            headline, label = f"{name} to take or draw", "On offer"
            if claim.askers:
                askers = listed(self.names[seat] for seat in claim.askers)
                headline = f"“May I?” {'asks' if len(claim.askers) == 1 else 'ask'} {askers}"
            elif claim.declined:
                headline = f"Who wants the {shown(claim.card)}?"
        melds = [
            Pile("" if place else self.names[owner], cards=meld.cards)
            for owner, own in groupby(view.melds, lambda meld: meld.owner)
            for place, meld in enumerate(own)
        ]
        notes = {
            seat: counted(cards, "card") + (", down" if down else "")
            for seat, (cards, down) in enumerate(zip(view.hand_sizes, view.down, strict=True))
            if view.phase != "over"
        }
        middle = [Pile(label, cards=view.pile[-1:])] if view.pile else []
        return Glance(_stand(view), headline, view.turn, middle, melds, notes)

    def moment(self, before: MayIView, after: MayIView) -> Moment | None:
        if after.last and after.last != before.last:
            return _hand_over(before, after, after.last, self.names)
        if any(after.down) and not any(before.down):
            seat = after.down.index(True)
            detail = f"{self.names[seat]} lays {after.hand_rules.in_words()}"
            return Moment("First one down!", detail, (seat,))
        return None

    def feats(self, state: State) -> dict[int, Feat]:
        return _feats(state.card)

    def draws(self, before: State, after: State) -> Iterator[Draw]:
        """The wild cards in each hand as it is dealt."""
        if before.pile:
            return
        rules = after.rules
        pack = rules.pack(len(after.players))
        wild = sum(map(rules.is_wild, pack)) / len(pack)
        for seat, player in enumerate(after.players):
            dealt = len(player.hand)
            variance = dealt * wild * (1 - wild) * (len(pack) - dealt) / (len(pack) - 1)
            yield Draw(seat, sum(map(rules.is_wild, player.hand)), dealt * wild, variance)

    def luck_in_words(self, got: float, mean: float) -> str:
        return f"Was dealt {counted(round(got), 'wild card')}, where {mean:.1f} is average"


class OnPad(Commentator[PadState, MayIPadView]):
    def glance(self, view: MayIPadView) -> Glance:
        bought = {seat: counted(buys, "buy") for seat, buys in enumerate(view.bought) if buys}
        headline = f"{self.names[view.dealer]} deals {view.dealt} cards each"
        return Glance(_stand(view), headline, notes=bought)

    def moment(self, before: MayIPadView, after: MayIPadView) -> Moment | None:
        if after.last and (after.hand_number, after.over) != (before.hand_number, before.over):
            return _hand_over(before, after, after.last, self.names)
        return _lead_change(before, after, self.names)

    def feats(self, state: PadState) -> dict[int, Feat]:
        return _feats(state.card)


def _stand(view: Either) -> str:
    return f"Hand {view.hand_number} of {len(view.rules.contracts)}: {view.hand_rules.in_words()}"


def _lead_change(before: Either, after: Either, names: Sequence[str]) -> Moment | None:
    return lead_change([-n for n in before.scores], [-n for n in after.scores], names)


def _hand_over(
    before: Either, after: Either, hand: HandEnd | HandScore, names: Sequence[str]
) -> Moment | None:
    lead = _lead_change(before, after, names)
    if hand.out is None:
        return lead
    others = (seat for seat in range(len(names)) if seat != hand.out)
    worst = max(others, key=lambda seat: hand.points[seat])
    caught = f"{names[worst]} is caught with {hand.points[worst]}"
    how = " blind" if hand.blind and after.rules.blind_bonus else ""
    return Moment(f"{names[hand.out]} goes out{how}!", lead.detail if lead else caught, (hand.out,))


def _feats(card: Scorecard) -> dict[int, Feat]:
    """The best way to go out is while the others still hold the most."""
    rising = sorted((hand.left, hand.out) for hand in card.hands if hand.out is not None)
    return {seat: Feat(n, f"Went out and left the others {n:,} points") for n, seat in rising}
