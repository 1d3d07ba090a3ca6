"""Farkle on the stage and in a recap."""

from collections.abc import Iterator, Sequence

from gamenight.core.commentary import Commentator, Draw, Feat, Glance, Moment, Pile
from gamenight.core.text import counted
from gamenight.games.farkle.options import STEP
from gamenight.games.farkle.outcomes import outcomes
from gamenight.games.farkle.pad import FarklePadView
from gamenight.games.farkle.race import Race
from gamenight.games.farkle.rules import State
from gamenight.games.farkle.scoring import keeps
from gamenight.games.farkle.view import FarkleView, Kept
from gamenight.games.farkle.words import COUNTS
from gamenight.games.shared.lead import lead_change

_PAINFUL = 1_000
_HUGE = 2_000

Either = FarkleView | FarklePadView


class AtTable(Commentator[State, FarkleView]):
    def glance(self, view: FarkleView) -> Glance:
        name, last = self.names[view.turn], view.last
        roll, kept = view.roll, view.kept
        if view.phase == "keep":
            so_far = f" for {view.turn_points:,} and more" if view.turn_points else ""
            headline = f"{name} rolls{so_far}"
        elif view.phase == "choose":
            headline = f"{name} has {view.turn_points:,}. Roll on, or stop?"
            if not view.may_stop:
                headline = f"{name} has {view.turn_points:,}, and must roll on"
        elif last is None:
            headline = f"{name} to roll"
        else:
            ending = "farkled" if last.outcome == "farkle" else f"scored {last.points:,}"
            if last.outcome == "six_of_a_kind":
                ending = "rolled six of a kind"
            headline = f"{self.names[last.seat]} {ending}"
            if view.phase != "over":
                headline += f". Will {name} piggyback?" if view.piggyback else f". {name} to roll"
            roll, kept = last.roll, last.kept
        middle = [Pile(dice=roll, thrown=True)] if roll else []
        beside = list(map(_set_aside, kept))
        if not middle:
            middle, beside = beside, []
        return Glance(_stand(view), headline, view.turn, middle, beside, _notes(view), view.rolls)

    def moment(self, before: FarkleView, after: FarkleView) -> Moment | None:
        seat, last = before.turn, after.last
        name = self.names[seat]
        if after.hot_dice and not before.hot_dice:
            detail = (
                f"{name} has {after.turn_points:,}, and all {COUNTS[after.dice_left]} to roll again"
            )
            return Moment("Hot dice!", detail, (seat,))
        if last is None or after.phase not in ("roll", "over"):
            return None
        if last.outcome == "six_of_a_kind":
            return _six_of_a_kind(seat, self.names)
        if last.outcome == "farkle" and (lost := last.points + last.penalty) >= _PAINFUL:
            return Moment("Farkle!", f"{name} loses {lost:,}", (seat,), "bad")
        return _turn_ended(before, after, self.names)

    def feats(self, state: State) -> dict[int, Feat]:
        return _feats(state.race)

    def draws(self, before: State, after: State) -> Iterator[Draw]:
        """A roll is worth its best keep, or else loses what was in hand."""
        rules, at_stake = before.race.rules, before.turn_points
        if after.last and after.phase != "keep" and after.last.outcome == "six_of_a_kind":
            return
        chances = outcomes(rules)[before.cup]
        worth = [(STEP * max(gain for _, gain in ways), p) for ways, p in chances.scoring]
        worth.append((-at_stake, chances.farkle))
        whole = 1 - chances.outright_win
        mean = sum(points * p for points, p in worth) / whole
        variance = sum((points - mean) ** 2 * p for points, p in worth) / whole
        got = (
            keeps(rules, after.roll, after.cup.triple)[0][1] if after.phase == "keep" else -at_stake
        )
        yield Draw(before.race.turn, got, mean, variance)

    def luck_in_words(self, got: float, mean: float) -> str:
        return f"Rolled {counted(round(got - mean), 'point')} more than average dice"


class OnPad(Commentator[Race, FarklePadView]):
    def glance(self, view: FarklePadView) -> Glance:
        needs = view.needs.get(view.turn)
        headline = f"{self.names[view.turn]} {f'needs {needs:,}' if needs else 'to roll'}"
        return Glance(_stand(view), headline, view.turn, notes=_notes(view))

    def moment(self, before: FarklePadView, after: FarklePadView) -> Moment | None:
        seat = before.turn
        if after.turns_taken == before.turns_taken:
            return lead_change(before.scores, after.scores, self.names)
        if (lost := before.scores[seat] - after.scores[seat]) > 0:
            return Moment("Three farkles!", f"{self.names[seat]} loses {lost:,}", (seat,), "bad")
        return _turn_ended(before, after, self.names)

    def feats(self, state: Race) -> dict[int, Feat]:
        return _feats(state)


def _set_aside(kept: Kept) -> Pile:
    return Pile(f"{kept.points:,}", dice=kept.dice)


def _stand(view: Either) -> str:
    if view.leader is None:
        return f"Playing to {view.rules.target:,}"
    return f"Last round: {view.scores[view.leader]:,} to beat"


def _notes(view: Either) -> dict[int, str]:
    in_danger = enumerate(view.farkles) if view.rules.three_farkles_penalty else ()
    return {seat: counted(farkles, "farkle") for seat, farkles in in_danger if farkles}


def _six_of_a_kind(seat: int, names: Sequence[str]) -> Moment:
    return Moment("Six of a kind!", f"{names[seat]} wins outright", (seat,))


def _turn_ended(before: Either, after: Either, names: Sequence[str]) -> Moment | None:
    seat = before.turn
    name, total = names[seat], after.scores[seat]
    if before.leader is None and after.leader is not None and after.rules.last_round:
        return Moment("Last round!", f"{name} has {total:,}. Can anyone beat it?", (seat,))
    if (gain := total - before.scores[seat]) >= _HUGE:
        return Moment("What a turn!", f"{name} scores {gain:,}", (seat,))
    return lead_change(before.scores, after.scores, names)


def _feats(race: Race) -> dict[int, Feat]:
    best = race.best_turns().items()
    return {seat: Feat(points, f"{points:,} in one turn") for seat, points in best}
