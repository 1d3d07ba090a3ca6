"""Checking a record's dice and cards against the proof that came with it."""

from typing import NamedTuple

import msgspec

from gamenight.core.errors import IllegalMove
from gamenight.core.fairness import Proof, commitment_to, derived_source
from gamenight.core.log import Log, Step
from gamenight.core.record import Event, Record
from gamenight.core.text import quoted

_LONGEST_SHOWN = 30


class Unfair(Exception):
    """A record is not what its secret gives. `path` leads to the part of it that differs."""

    def __init__(self, reason: str, *path: str | int) -> None:
        super().__init__(reason)
        self.path = list(path)


class Audit(NamedTuple):
    proof: Proof
    checked: int
    """How many chance events were derived again."""


def audit(record: Record, log: Log, promised: str | None = None) -> Audit:
    """Replay a record into its empty log, drawing every lot, roll and shuffle again.

    `promised` is the commitment as it was seen before play. Raises `Unfair` at the first
    difference, `IllegalMove` for a player's bad move, and `ValueError` if there is no proof.
    """
    proof, secret = _revealed(record)
    if promised is not None and promised != proof.commitment:
        reason = "The record's commitment is not the one that was given."
        raise Unfair(reason, "fairness", "commitment")
    if commitment_to(secret) != proof.commitment:
        raise Unfair("The secret does not match the commitment.", "fairness", "secret")
    source, checked = derived_source(secret, proof.seeds), 0
    log.roll_off = []
    for event in record.events:
        if owed := log.propose_chance(source):
            _check_drawn(log, event, owed[0])
            checked += 1
        else:
            _replay_undrawn(log, event)
    if record.roll_off and record.roll_off != log.roll_off:
        raise Unfair("The roll for first place is not what the secret and seeds give.", "roll_off")
    if not log.result().over:
        raise Unfair("The events stop before the end of the game.", "events")
    return Audit(proof, checked)


def _revealed(record: Record) -> tuple[Proof, str]:
    if record.mode == "pad":
        raise ValueError("A score pad uses real dice or cards, so there is nothing to verify.")
    if record.fairness is None:
        raise ValueError(
            "This record has no commitment, so there is nothing to verify. "
            "Only a game that was rolled or shuffled at a table has one."
        )
    try:
        proof = msgspec.convert(record.fairness, Proof)
    except msgspec.ValidationError as error:
        raise ValueError(f"This record's fairness cannot be read: {error}.") from None
    if proof.secret is None:
        raise ValueError("The secret is not revealed yet. Save the record when the game is over.")
    return proof, proof.secret


def _check_drawn(log: Log, event: Event, drawn: Step) -> None:
    index = len(log.events)
    try:
        (step,) = log.replay([event])
    except IllegalMove:
        pass
    else:
        if _is_same(step, drawn):
            return
    written, derived = _where_they_part(event[1], drawn.move)
    reason = f"Event {index} has {written} where the secret and seeds give {derived}."
    raise Unfair(reason, "events", index)


def _is_same(step: Step, drawn: Step) -> bool:
    """Dice may be written in any order, and so may a hand's cards, but not a stock's."""
    if drawn.move.startswith("dice "):
        return sorted(step.move.split()) == sorted(drawn.move.split())
    return bool(step.after == drawn.after)


def _replay_undrawn(log: Log, event: Event) -> None:
    index, (actor, move) = len(log.events), event
    try:
        next(log.replay([event]))
    except IllegalMove:
        if actor is not None:
            raise
        reason = f"Event {index} has {quoted(move)} where no roll or deal was due."
        raise Unfair(reason, "events", index) from None


def _where_they_part(written: str, derived: str) -> tuple[str, str]:
    """Both moves whole if they are short, and otherwise the first words that differ."""
    if len(derived) > _LONGEST_SHOWN:
        for one, other in zip(written.split(), derived.split(), strict=False):
            if one != other:
                return quoted(one), quoted(other)
    return quoted(written), quoted(derived)
