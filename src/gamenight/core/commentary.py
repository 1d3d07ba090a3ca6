"""What a game says of itself on the stage and in a night's recap, which know no rules."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from gamenight.core.cards import Cards
from gamenight.core.dice import Dice
from gamenight.core.money import Money

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


class Pile(Struct, frozen=True):
    """Some dice, some cards or a word, with a label."""

    label: str = ""
    """A pile that has none lies with the one before it."""
    dice: Dice = ()
    cards: Cards = ()
    word: str = ""
    thrown: bool = False
    """Whether the dice are those of the latest roll."""


class Glance(Struct, frozen=True):
    """A game at a glance, from across a room."""

    stand: str = ""
    """How far the game has got: "Hand 3 of 7"."""
    headline: str = ""
    turn: int | None = None
    middle: list[Pile] = []
    beside: list[Pile] = []
    """Drawn small, and left out when there is no room."""
    notes: dict[int, str] = {}
    """A word or two by a seat's name."""
    rolls: int = 0
    """Tells one roll from the next."""


class Moment(Struct, frozen=True):
    """Something that makes a room look up."""

    headline: str
    detail: str
    seats: tuple[int, ...]
    tone: Literal["good", "bad"] = "good"


class Feat(NamedTuple):
    """A seat's best turn. `size` compares it with others of the same game."""

    size: int
    words: str


class Draw(NamedTuple):
    """What chance gave a seat, and the mean and variance of what it might have given."""

    seat: int
    got: float
    mean: float
    variance: float


class Commentator(Generic[StateT, ViewT]):
    """With nothing overridden, the stage shows the scores and the story.

    `glance` and `moment` run during play, so they are given only a watcher's view.
    """

    def __init__(self, names: Sequence[str], money: Money) -> None:
        self.names, self.money = names, money

    def glance(self, view: ViewT) -> Glance:
        return Glance()

    def moment(self, before: ViewT, after: ViewT) -> Moment | None:
        """The biggest thing about one event. The stage marks the win by itself."""
        return None

    def feats(self, state: StateT) -> Mapping[int, Feat]:
        """By seat, in a finished game."""
        return {}

    def draws(self, before: StateT, after: StateT) -> Iterable[Draw]:
        """The luck in one roll, deal or pad entry."""
        return ()

    def luck_in_words(self, got: float, mean: float) -> str:
        """For a seat whose draws add up to more than their mean."""
        raise NotImplementedError


Commentators = Mapping[str, type[Commentator[Any, Any]]]
"""By mode."""
