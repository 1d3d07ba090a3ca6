"""A lesson's script, played through the real rules into all that a screen needs to show it."""

from collections import Counter
from collections.abc import Sequence
from string import Formatter
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from gamenight.core.errors import IllegalMove
from gamenight.core.game import GameSpec, Result
from gamenight.core.log import Log
from gamenight.core.money import Money
from gamenight.core.pages import Sheet
from gamenight.engine.lesson_file import LEARNER, LessonScript, StepScript, events_in

_SECONDS_A_BEAT = 1.2
"""Slower than a table's usual pace, as a learner reads every line."""
_AND_THE_REST = "..."


class Scene(Struct, frozen=True):
    """The table at one moment, as the learner sees it."""

    view: Any
    legal_moves: list[str]
    to_act: list[int]
    result: Result
    window: int | None
    sheet: Sheet
    told: int
    """How many lines of the lesson's story have happened."""
    seconds: float
    """How long it stays before somebody else's move."""


class LessonStep(Struct, frozen=True):
    """A `StepScript` with its words filled in."""

    say: str
    do: str
    look: tuple[str, ...]
    about: tuple[str, ...]
    move: str | None
    then: str | None
    taps: tuple[str, ...]
    instead: dict[str, str]
    in_result: bool
    scene: int
    """Where it is said. The scenes up to the next step's follow from it."""


class Lesson(Struct, frozen=True):
    names: list[str]
    seat: int
    steps: list[LessonStep]
    scenes: list[Scene]
    story: list[str]
    recap: list[str]


class Rehearsal:
    """Raises `IllegalMove` if the rules refuse anything in the script."""

    def __init__(self, spec: GameSpec[Any], script: LessonScript, name: str = LEARNER) -> None:
        self._cast = script.players
        self._seat = self._cast.index(LEARNER)
        names = [name if each == LEARNER else each for each in self._cast]
        self._log = Log(spec, "table", names, spec.read_rules(script.rules))
        self._story: list[str] = []
        self._states: list[Any] = []
        """The game's state in each scene."""
        self._scenes: list[Scene] = []
        self._play(events_in(script.before))
        self._add_scene()
        steps = [self._teach(step) for step in script.step]
        recap = [self._filled(line) for line in script.recap]
        self.lesson = Lesson(names, self._seat, steps, self._scenes, self._story, recap)

    def refusal(self, scene: int, move: str) -> str | None:
        """Why the learner could not make this move in that scene. `None` if it is legal."""
        game, state = self._log.game, self._states[scene]
        if not (move := game.tidy(move)):
            return "That move is empty."
        if self._seat not in game.to_act(state):
            return game.out_of_turn(state, self._seat, move)
        try:
            game.apply(state, self._seat, move)
        except IllegalMove as refusal:
            return str(refusal)
        return None

    def _teach(self, step: StepScript) -> LessonStep:
        fields = {name: value for name, value in asdict(step).items() if name != "after"}
        taught = replace(
            LessonStep(**fields, scene=len(self._scenes) - 1),
            say=self._filled(step.say),
            do=self._filled(step.do),
            instead={move: self._filled(words) for move, words in step.instead.items()},
        )
        events: list[tuple[str | None, str]] = [(LEARNER, m) for m in (step.move, step.then) if m]
        own = len(events)
        events += events_in(step.after)
        shown = len(self._story)
        for number, event in enumerate(events, 1):
            self._play([event])
            if number < own or self._log.game.chance(self._log.state):
                continue
            # A move of which nothing is told, such as a pass, gets no scene of its own.
            if len(self._story) == shown and len(self._scenes) - 1 > taught.scene:
                del self._scenes[-1], self._states[-1]
            self._add_scene()
            shown = len(self._story)
        return taught

    def _play(self, events: Sequence[tuple[str | None, str]]) -> None:
        log = self._log
        for name, move in events:
            awaited = log.to_act()
            if name is None and len(awaited) > 1:
                raise IllegalMove(f"Several players may move, so say whose {move!r} is.")
            actor = self._cast.index(name) if name else next(iter(awaited), None)
            for step in log.replay([(actor, self._in_full(move))]):
                self._story += log.narrate(step)

    def _in_full(self, move: str) -> str:
        chance = self._log.game.chance(self._log.state)
        if chance is None or not move.endswith(_AND_THE_REST):
            return move
        named = move.removesuffix(_AND_THE_REST).split()
        rest = Counter(chance.draw(lambda _: 0).split()) - Counter(named)
        return " ".join([*named, *rest.elements()])

    def _add_scene(self) -> None:
        log = self._log
        game, state, view = log.game, log.state, log.view(self._seat)
        window = game.window(state)
        scene = Scene(
            view=view,
            legal_moves=game.moves(view),
            to_act=log.to_act(),
            result=log.result(),
            window=window.id if window else None,
            sheet=game.sheet(state, log.players),
            told=len(self._story),
            seconds=_SECONDS_A_BEAT * game.beats(state),
        )
        self._scenes.append(scene)
        self._states.append(state)

    def _filled(self, words: str) -> str:
        spec = self._log.spec
        facts = asdict(self._log.view(self._seat)) | {"usual": spec.presets["house"]}
        return _Figures(Money(spec.stakes)).vformat(words, (), facts)


class _Figures(Formatter):
    def __init__(self, money: Money) -> None:
        self._money = money

    def format_field(self, value: Any, format_spec: str) -> str:
        return self._money(abs(value)) if format_spec == "$" else f"{value:,d}"
