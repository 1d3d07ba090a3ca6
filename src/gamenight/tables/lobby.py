"""Arranging a table before play. Each function gives a new `Setup`, or raises a `Refusal`."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core.fairness import new_secret
from gamenight.core.game import Level, Mode
from gamenight.core.options import write_rules
from gamenight.core.seats import with_seat
from gamenight.core.text import listed
from gamenight.games import box_for
from gamenight.tables.refusals import BadRequest, NotFound, NotNow
from gamenight.tables.setup import Seat, Settings, Setup, bot_seat, distinct_name
from gamenight.tables.stakes import rules_for
from gamenight.tables.tokens import Keys


class SeatPlan(Struct, frozen=True, forbid_unknown_fields=True):
    """A seat that is filled from the start: by a bot at a table, or by a name on a pad."""

    bot: Level | None = None
    name: str | None = None


@contextmanager
def as_bad_request() -> Iterator[None]:
    """The library says `ValueError` where a table says `BadRequest`."""
    try:
        yield
    except ValueError as error:
        raise BadRequest(str(error)) from None


def arrange(
    game: str,
    mode: Mode,
    rules: Mapping[str, object] | None,
    plans: Sequence[SeatPlan | None],
    settings: Settings,
    host_key: str,
) -> Setup:
    with as_bad_request():
        box = box_for(game)
        box.game(mode)
        read = box.read_rules(rules)
        box.check(read, len(plans))
    setup = Setup(
        game=game,
        mode=mode,
        rules=write_rules(read),
        seats=(Seat(),) * len(plans),
        host_key=host_key,
        settings=settings,
        secret=new_secret() if mode == "table" else None,
    )
    for number, plan in enumerate(plans):
        if plan and plan.name is not None:
            if mode != "pad":
                raise BadRequest("Only a pad's seats are named ahead. People take their own.")
            setup = sit(setup, number, plan.name, None)
        if plan and plan.bot:
            setup = set_seat(setup, number, plan.bot)
    return setup


def sit(setup: Setup, number: int, name: str, key: str | None) -> Setup:
    if (sitter := _seat(setup, number).name) is not None:
        raise NotNow(f"{sitter} has that seat.")
    return _with(setup, number, Seat(distinct_name(name, setup.seats), key=key))


def join(setup: Setup, name: str, key: str) -> Setup:
    """Take the first open seat, or else a new one."""
    if all(seat.name for seat in setup.seats):
        setup = add_seat(setup, None)
    return sit(setup, _open_seats(setup)[0], name, key)


def add_seat(setup: Setup, bot: Level | None) -> Setup:
    _require_lobby(setup)
    if len(setup.seats) == setup.box.players[-1]:
        raise NotNow(f"The table is full: {setup.box.title} seats {len(setup.seats)}.")
    return set_seat(replace(setup, seats=(*setup.seats, Seat())), len(setup.seats), bot)


def set_seat(setup: Setup, number: int, bot: Level | None) -> Setup:
    """Put a bot in a seat, change its level, or open the seat."""
    seat = _seat(setup, number)
    if bot is None:
        return _with(setup, number, Seat())
    if setup.mode == "pad":
        raise BadRequest("A bot cannot pick up real dice or cards, so a pad has none.")
    return _with(setup, number, replace(seat, bot=bot) if seat.bot else bot_seat(bot, setup.seats))


def remove_seat(setup: Setup, number: int) -> Setup:
    """Take a seat away, or open it if the game can spare none."""
    _seat(setup, number)
    if len(setup.seats) == setup.box.players[0]:
        return _with(setup, number, Seat())
    return replace(setup, seats=(*setup.seats[:number], *setup.seats[number + 1 :]))


def move_seat(setup: Setup, number: int, to: int) -> Setup:
    """Have two seats change places."""
    one, other = _seat(setup, number), _seat(setup, to)
    return _with(_with(setup, to, one), number, other)


def rename(setup: Setup, number: int, name: str) -> Setup:
    others = (seat for each, seat in enumerate(setup.seats) if each != number)
    return _with(setup, number, replace(setup.seats[number], name=distinct_name(name, others)))


def set_rules(setup: Setup, rules: Mapping[str, object]) -> Setup:
    _require_lobby(setup)
    with as_bad_request():
        read = setup.box.read_rules(rules_for(setup.box, rules, setup.stakes))
        setup.box.check(read, len(setup.seats))
    return replace(setup, rules=write_rules(read))


def close_up(setup: Setup, fill: Level | None) -> Setup:
    """Give the open seats to bots of some level, or else take them away."""
    _require_lobby(setup)
    for number in reversed(_open_seats(setup)):
        setup = set_seat(setup, number, fill) if fill else remove_seat(setup, number)
    return setup


def start(setup: Setup) -> Setup:
    _require_lobby(setup)
    if setup.mode == "pad":
        for number in _open_seats(setup):
            setup = sit(setup, number, f"Player {number + 1}", None)
    if empty := _open_seats(setup):
        which = f"Seat {empty[0]} is" if len(empty) == 1 else f"Seats {listed(empty)} are"
        raise NotNow(f"{which} still open. Wait for a player, or add a bot.")
    with as_bad_request():
        setup.new_log()
    return replace(setup, started=True)


def again(setup: Setup) -> Setup:
    """A lobby for the same people, with the same rules and the same tokens."""
    return replace(
        setup,
        seats=tuple(replace(seat, stand_in=None) for seat in setup.seats),
        started=False,
        roll_off=[],
        stacked={},
        next=None,
        secret=new_secret() if setup.mode == "table" else None,
        seeds={},
        anyone_starts=True,
    )


def add_seed(setup: Setup, keys: Keys, seed: str | None) -> Setup:
    """A device's share of the randomness, chosen after it has seen the commitment."""
    if seed is None:
        return setup
    setup.require_member(keys)
    _require_lobby(setup)
    present = {setup.host_key, *(seat.key for seat in setup.seats)}
    seeds = {key: given for key, given in setup.seeds.items() if key in present}
    return replace(setup, seeds=seeds | {next(key for key in keys if key in present): seed})


def _require_lobby(setup: Setup) -> None:
    if setup.started:
        raise NotNow("This game has already started. You can still watch.")


def _seat(setup: Setup, number: int) -> Seat:
    """A seat that may still be changed."""
    if not 0 <= number < len(setup.seats):
        raise NotFound(f"This table's seats are 0 to {len(setup.seats) - 1}.")
    _require_lobby(setup)
    return setup.seats[number]


def _open_seats(setup: Setup) -> list[int]:
    return [number for number, seat in enumerate(setup.seats) if seat.name is None]


def _with(setup: Setup, number: int, seat: Seat) -> Setup:
    return replace(setup, seats=with_seat(setup.seats, number, seat))
