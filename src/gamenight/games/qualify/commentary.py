"""Qualify and Par on the stage and in a recap."""

from collections.abc import Iterator, Sequence
from functools import cache

from gamenight.core.commentary import Commentator, Draw, Feat, Glance, Moment, Pile
from gamenight.core.money import Money
from gamenight.games.qualify.chances import chance_of_matches, gain_per_bet, totals
from gamenight.games.qualify.options import Payoff
from gamenight.games.qualify.pad import QualifyPadView
from gamenight.games.qualify.rules import State
from gamenight.games.qualify.scoring import CASTS, HIGHEST_TOTAL, PAR, bets_won
from gamenight.games.qualify.tally import Tally, Turn
from gamenight.games.qualify.view import QualifyView
from gamenight.games.shared.lead import lead_change

_MANY_BETS = 6

Either = QualifyView | QualifyPadView


class AtTable(Commentator[State, QualifyView]):
    def glance(self, view: QualifyView) -> Glance:
        name, last = self.names[view.shooter], view.last
        headline = "Place your bets" if len(view.to_bet) > 1 else f"{name} to roll"
        if len(view.to_bet) == 1:
            headline = f"{self.names[view.to_bet[0]]} to bet"
        middle, beside = [], []
        if view.aside:
            headline = f"{name} has {view.total}, and needs {view.needed} more"
            if view.pay_number:
                headline = f"{name} qualifies with {view.total}. Every {view.pay_number} pays"
            elif view.prospect != "open":
                fate = "is sure to" if view.prospect == "sure" else "cannot"
                headline = f"{name} has {view.total}, and {fate} qualify"
            middle, beside = [Pile(dice=view.cast, thrown=True)], [Pile("Set aside", view.aside)]
        elif last:
            outcome = _outcome(last.turn, self.names, self.money)
            headline = outcome if view.phase == "over" else f"{outcome}. {headline}"
            middle = [Pile(dice=last.payoff_roll or last.aside[-1:], thrown=True)]
            beside = [Pile(f"Made {last.turn.total}", last.aside)]
        bets = {seat: f"bets {self.money(bet)}" for seat, bet in enumerate(view.bets) if bet}
        turn = None if len(view.to_bet) > 1 else (*view.to_bet, view.shooter)[0]
        return Glance(_stand(view), headline, turn, middle, beside, bets | _bank(view), view.rolls)

    def moment(self, before: QualifyView, after: QualifyView) -> Moment | None:
        if after.last is None or after.money == before.money:
            return None
        return _settled(after.last.turn, before, after, self.names, self.money)

    def feats(self, state: State) -> dict[int, Feat]:
        return _feats(state.tally, self.money)

    def draws(self, before: State, after: State) -> Iterator[Draw]:
        return _draws(before.tally, after.tally)

    def luck_in_words(self, got: float, mean: float) -> str:
        return _luck(got - mean, self.money)


class OnPad(Commentator[Tally, QualifyPadView]):
    def glance(self, view: QualifyPadView) -> Glance:
        headline = f"{self.names[view.shooter]} to roll"
        return Glance(_stand(view), headline, view.shooter, notes=_bank(view))

    def moment(self, before: QualifyPadView, after: QualifyPadView) -> Moment | None:
        if after.last is None or after.money == before.money:
            return None
        return _settled(after.last, before, after, self.names, self.money)

    def feats(self, state: Tally) -> dict[int, Feat]:
        return _feats(state, self.money)

    def draws(self, before: Tally, after: Tally) -> Iterator[Draw]:
        return _draws(before, after)

    def luck_in_words(self, got: float, mean: float) -> str:
        return _luck(got - mean, self.money)


def _stand(view: Either) -> str:
    return f"Round {view.round} of {view.rounds}"


def _bank(view: Either) -> dict[int, str]:
    return {} if view.banker is None else {view.banker: "Banker"}


def _outcome(turn: Turn, names: Sequence[str], money: Money) -> str:
    gain = turn.gain * len(turn.opponents)
    ending = f"{'wins' if gain > 0 else 'pays'} {money(abs(gain))}" if gain else "breaks even"
    return f"{names[turn.seat]} {ending}"


def _settled(
    turn: Turn, before: Either, after: Either, names: Sequence[str], money: Money
) -> Moment | None:
    detail, seats = _outcome(turn, names, money), (turn.seat,)
    if turn.total == HIGHEST_TOTAL and turn.gain > 0:
        return Moment(f"A perfect {turn.total}!", detail, seats)
    if turn.gain >= _MANY_BETS * turn.bet or turn.matches >= CASTS - 2:
        return Moment("Big payoff!", detail, seats)
    if -turn.gain >= _MANY_BETS * turn.bet:
        return Moment(f"{PAR - turn.total} under par!", detail, seats, "bad")
    return lead_change(before.money, after.money, names)


def _feats(tally: Tally, money: Money) -> dict[int, Feat]:
    best = tally.best_turns().items()
    return {seat: Feat(cents, f"{money(cents)} in one turn") for seat, cents in best}


def _draws(before: Tally, after: Tally) -> Iterator[Draw]:
    """What the shooter's dice give, they take from the opponents."""
    if after.turns is before.turns:
        return
    turn, payoff, par = after.turns.last, after.rules.payoff, after.banker is None
    mean, variance = float(gain_per_bet(payoff, par=par)), _variance_per_bet(payoff, par=par)
    shares = {turn.seat: len(turn.opponents)} | dict.fromkeys(turn.opponents, -1)
    for seat, share in shares.items():
        stake = share * turn.bet
        yield Draw(seat, share * turn.gain, stake * mean, stake**2 * variance)


@cache
def _variance_per_bet(payoff: Payoff, *, par: bool) -> float:
    squares = sum(
        chance * chance_of_matches(matches) * bets_won(payoff, total, matches, par=par) ** 2
        for total, chance in totals().items()
        for matches in range(CASTS + 1)
    )
    return float(squares - gain_per_bet(payoff, par=par) ** 2)


def _luck(cents: float, money: Money) -> str:
    return f"Did {money.roughly(cents)} better than average dice"
