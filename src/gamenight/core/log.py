"""One game's events, and the state that they lead to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple

from gamenight.core.chance import RollOff, Source, roll_for_first
from gamenight.core.errors import IllegalMove
from gamenight.core.game import STOP, GameSpec, Mode, Result, View
from gamenight.core.notation import LONGEST_MOVE, whole_number
from gamenight.core.options import Rules, write_rules
from gamenight.core.record import FORMAT, Event
from gamenight.core.text import listed, quoted

_KEPT_EVERY = 64
"""A state is kept after so many events, so that looking back never replays from the start."""


class Step(NamedTuple):
    """One event, with the states on either side of it."""

    before: Any
    actor: int | None
    move: str
    after: Any


class Log:
    """Working out a move (`propose`) is apart from making it (`accept`).

    A table writes the steps to disk in between, so a failed write leaves the game untouched.
    """

    def __init__(
        self, spec: GameSpec[Any], mode: Mode, players: Sequence[str], rules: Rules
    ) -> None:
        spec.check(rules, len(players))
        self.spec = spec
        self.mode = mode
        self.game = spec.game(mode)
        self.players = list(players)
        self.rules = rules
        self.events: list[Event] = []
        self.roll_off: RollOff = []
        self.stacked: Mapping[str, str] = {}
        """Chance events that are fixed ahead, by label: the deals of a file."""
        # Stands in until the `first` event, so that there is always something to show.
        self.state = self.game.start(rules, len(players), 0)
        self._kept = [self.state]

    @property
    def title(self) -> str:
        return self.spec.own_title(self.rules) if self.spec.own_title else self.spec.title

    @property
    def lowest_wins(self) -> bool:
        return self.game.lowest_wins_under(self.rules)

    @property
    def start_of_play(self) -> int:
        """The index of the event after `first`, which some pads do without."""
        return int(not self.events or self._opens(self.events[0][1]))

    def to_act(self) -> list[int]:
        return self.game.to_act(self.state) if self.events else []

    def view(self, seat: int | None) -> View:
        if seat is not None and not self._is_seat(seat):
            raise ValueError(_no_such_seat(seat))
        view: View = self.game.view(self.state, seat)
        return view

    def result(self) -> Result:
        return self.game.result(self.state)

    def propose(self, actor: int | None, move: str, source: Source) -> list[Step]:
        """A move and whatever chance follows it. Raises `IllegalMove`."""
        step = self._step(actor, move)
        if reason := self.game.objection(step.before, step.move):
            raise IllegalMove(reason)
        if self.game.chance(step.after) is None:
            return [step]
        return [step, *self._chance_steps(step.after, source)]

    def propose_next(self, after: Step, move: str, source: Source) -> list[Step]:
        """A second move by the same seat, after one that is still only proposed."""
        ahead = copy(self)
        # With no events at all, it would be taken for the opening one.
        ahead.state, ahead.events = after.after, self.events or [(after.actor, after.move)]
        return ahead.propose(after.actor, move, source)

    def propose_chance(self, source: Source) -> list[Step]:
        """Whatever chance is owed now, such as the lot and the first deal."""
        if self.events or self.mode == "pad":
            return self._chance_steps(self.state, source)
        if "first" in self.stacked:
            return self.propose(None, self.stacked["first"], source)
        below = source("first")
        if self.rules.first_by == "roll":
            first, self.roll_off = roll_for_first(len(self.players), below)
        else:
            first = below(len(self.players))
        return self.propose(None, f"first {first}", source)

    def accept(self, steps: Iterable[Step]) -> None:
        for _, actor, move, after in steps:
            self.events.append((actor, move))
            self.state = after
            if not len(self.events) % _KEPT_EVERY:
                self._kept.append(after)

    def take_up(self, other: "Log", count: int) -> None:
        """Start from the first events of the same game, whose names and stakes may differ."""
        self.state = other.state_before(count)
        self.events = other.events[:count]
        self._kept = other._kept[: count // _KEPT_EVERY + 1]

    def state_before(self, index: int) -> Any:
        return next(self.steps(index)).before if index < len(self.events) else self.state

    def steps(self, start: int) -> Iterator[Step]:
        """The accepted events from `start` on, worked out again as they are asked for."""
        kept, ahead = divmod(start, _KEPT_EVERY)
        state = self._kept[kept]
        for index in range(start - ahead, len(self.events)):
            actor, move = self.events[index]
            before = state
            if index or not self._opens(move):
                state = self.game.apply(state, actor, move)
            else:
                state = self._opening(None, move).after
            if index >= start:
                yield Step(before, actor, move, state)

    def replay(self, events: Iterable[Event]) -> Iterator[Step]:
        """Accept recorded events one by one. `IllegalMove` carries the index of a bad one."""
        for actor, move in events:
            try:
                step = self._step(actor, move)
            except IllegalMove as refusal:
                raise IllegalMove(str(refusal), len(self.events)) from None
            self.accept([step])
            yield step

    def narrate(self, step: Step) -> list[str]:
        """What a spectator saw happen in one step."""
        names = self.players
        if step.actor is None and step.move.startswith("first "):
            rolls = [listed(f"{names[s]} rolled {die}" for s, die in r) for r in self.roll_off]
            starter = f"{names[int(step.move.split()[1])]} {self.spec.first_role}"
            return [f"{line}." for line in [*rolls, starter]]
        lines = self.game.narrate(step.before, step.actor, step.move, step.after, names)
        if winners := self.game.result(step.after).winners:
            lines = [*lines, f"{listed(names[seat] for seat in winners)} won the game."]
        return lines

    def record(self) -> dict[str, Any]:
        record: dict[str, Any] = {
            "format": FORMAT,
            "game": self.spec.name,
            "mode": self.mode,
            "players": list(self.players),
            "rules": write_rules(self.rules),
            "events": [list(event) for event in self.events],
        }
        if self.spec.stakes != "cents":
            record["stakes"] = self.spec.stakes
        if self.roll_off:
            record["roll_off"] = [[list(roll) for roll in rolls] for rolls in self.roll_off]
        return record

    def _is_seat(self, seat: object) -> bool:
        return type(seat) is int and 0 <= seat < len(self.players)

    def _step(self, actor: int | None, typed: str) -> Step:
        if not isinstance(typed, str) or len(typed) > LONGEST_MOVE:
            raise IllegalMove(f"A move is text of at most {LONGEST_MOVE} characters.")
        game, state = self.game, self.state
        move = game.tidy(typed)
        if not move:
            raise IllegalMove("That move is empty.")
        if not self.events and self._opens(move):
            return self._opening(actor, move)
        if actor is None or type(actor) is not int or actor not in game.to_act(state):
            self._check_unawaited(actor, move)
        return Step(state, actor, move, game.apply(state, actor, move))

    def _check_unawaited(self, actor: int | None, move: str) -> None:
        """Refuse an actor who is not in `to_act`, unless it is chance or a scorekeeper on cue."""
        game, state = self.game, self.state
        if actor is not None and not self._is_seat(actor):
            raise IllegalMove(_no_such_seat(actor))
        awaits_chance = game.chance(state) is not None
        if game.result(state).over:
            raise IllegalMove("The game is over.")
        if actor is None and (awaits_chance or (move == STOP and game.can_stop)):
            return
        if self.mode == "pad":
            if actor is not None:
                raise IllegalMove("On a score pad, only the scorekeeper makes entries.")
        elif actor is None and move == STOP:
            raise IllegalMove(f"{self.title} cannot be stopped early.")
        elif actor is None:
            raise IllegalMove("It is a player's move now, not a roll or a deal.")
        elif awaits_chance:
            raise IllegalMove("The roll or the deal must come first.")
        else:
            raise IllegalMove(game.out_of_turn(state, actor, move))

    def _opens(self, first_move: str) -> bool:
        return self.game.needs_first or first_move.split()[0] == "first"

    def _opening(self, actor: int | None, move: str) -> Step:
        verb, *words = move.split()
        if actor is not None or verb != "first" or len(words) != 1:
            raise IllegalMove("A game opens by saying who is first, as in 'first 0'.")
        first = whole_number(words[0], "The first seat")
        if not self._is_seat(first):
            raise IllegalMove(f"There is no seat {first} at this table.")
        state = self.game.start(self.rules, len(self.players), first)
        return Step(self.state, None, f"first {first}", state)

    def _chance_steps(self, state: Any, source: Source) -> list[Step]:
        steps = []
        while (chance := self.game.chance(state)) is not None:
            move = self.stacked.get(chance.label) or chance.draw(source(chance.label))
            steps.append(Step(state, None, move, self.game.apply(state, None, move)))
            state = steps[-1].after
        return steps


def _no_such_seat(seat: object) -> str:
    if type(seat) is not int:
        return f"A seat is an int, not the {type(seat).__name__} {quoted(seat)}."
    return f"There is no seat {quoted(seat)} at this table."
