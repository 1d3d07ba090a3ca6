"""A frame for showing that a game tells a seat nothing of the cards that it cannot see."""

from random import Random

import msgspec

from gamenight import IllegalMove
from gamenight.core.record import read_record
from gamenight.engine.match import log_for
from tests.disguises import DISGUISES


def steps_of(record):
    """The log, and each step of its replay."""
    checked = read_record(record)
    log = log_for(checked)
    return log, list(log.replay(checked.events))


def check_secrecy(record, samples=150):
    """A seat's view, its moves, its refusals, its guide and the story are the same in disguise."""
    name = record["game"]
    assert name in DISGUISES, f"{name} hides cards, so it needs an entry in tests/disguises.py."
    disguise, reveals = DISGUISES[name]
    log, steps = steps_of(record)
    game, names, rng = log.game, log.players, Random(0)

    def told(state, seat):
        view = game.view(state, seat)
        moves, guide = game.moves(view), None if seat is None else log.spec.guide
        guidance = guide and guide.at(view, names, has_move=bool(moves))
        return msgspec.json.encode([view, moves, game.describe(view, names), guidance])

    def answer(state, seat, move):
        try:
            return game.narrate(state, seat, move, game.apply(state, seat, move), names)
        except IllegalMove as refusal:
            return str(refusal)

    moves = [step for step in steps if step.actor is not None]
    changed = 0
    for step in [moves[0], *rng.sample(moves, min(samples, len(moves)))]:
        state, actor, move, _ = step
        for seat in (None, *range(len(names))):
            twin = disguise(state, seat, rng)
            changed += twin != state
            assert told(twin, seat) == told(state, seat)
            if seat == actor and not reveals(step):
                assert answer(twin, actor, move) == answer(state, actor, move)
                other = rng.choice(moves).move
                if isinstance(refused := answer(state, actor, other), str):
                    assert answer(twin, actor, other) == refused
    assert changed, "The disguise never moved a card."
