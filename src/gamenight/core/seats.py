"""Per-seat tuples."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """`values` with one seat's replaced."""
    return (*values[:seat], value, *values[seat + 1 :])


def clockwise_from(seat: int, players: int) -> list[int]:
    """Every seat in turn order, starting with `seat`."""
    return [(seat + step) % players for step in range(players)]


def seats_with(value: int, values: Sequence[int]) -> list[int]:
    return [seat for seat, own in enumerate(values) if own == value]
