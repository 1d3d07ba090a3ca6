"""Farkle as numbers. Points are fractions of the target."""

from gamenight.core.dice import FACES, spell
from gamenight.games.farkle.options import FarkleRules
from gamenight.games.farkle.scoring import cups, every_keep
from gamenight.games.farkle.view import FarkleView, Piggyback
from gamenight.games.shared.encoding import Encoding, counts, one_of, seats_from


def encoding(rules: FarkleRules, players: int) -> Encoding:
    triples = {cup.triple for cup in cups(rules)}
    scoring = sorted({dice for triple in triples for dice in every_keep(rules, triple)})
    actions = ["roll", "bank", *(f"keep {spell(dice)}" for dice in scoring)]
    return Encoding([*actions, "piggyback"] if rules.piggyback else actions, _observe)


def _observe(view: FarkleView) -> list[float]:
    target = view.rules.target
    numbers = [
        *one_of(view.phase, ("roll", "keep", "choose")),
        *counts(view.roll, FACES),
        *one_of(view.dice_left, range(1, 7)),
        view.turn_points / target,
        view.least_score / target,
        (view.to_overtake or 0) / target,
        view.may_stop,
    ]
    for seat in seats_from(view, len(view.scores)):
        numbers += [view.scores[seat] / target, view.on_board[seat], view.farkles[seat]]
        numbers += one_of(seat, (view.turn, view.closer, view.leader))
    if view.rules.add_to_triple:
        numbers += counts(view.triple, FACES)
    if view.rules.piggyback:
        offer = view.piggyback or Piggyback(0, 0)
        numbers += [offer.points / target, *one_of(offer.dice, range(1, 7))]
    return numbers
