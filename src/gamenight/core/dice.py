"""Six-sided dice: asking for them, reading them and writing them."""

from collections.abc import Iterable, Sequence

from gamenight.core.chance import Below, Chance
from gamenight.core.errors import IllegalMove
from gamenight.core.text import counted, quoted

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
_FACE_OF = {str(face): face for face in FACES}


def spell(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def read_dice(words: Sequence[str]) -> Dice:
    try:
        return tuple([_FACE_OF[word] for word in words])
    except KeyError as error:
        raise IllegalMove(f"A die shows 1 to 6, not {quoted(error.args[0])}.") from None


def read_roll(move: str, count: int) -> Dice:
    """The dice of a `dice …` event, which must be `count` of them."""
    verb, *words = move.split()
    if verb != "dice" or len(words) != count:
        raise IllegalMove(f"This roll is of {counted(count, 'die', 'dice')}, not {quoted(move)}.")
    return read_dice(words)


def ask_for_dice(count: int, seat: int, rolls_before: int) -> Chance:
    """Labelled by the seat's own count of rolls, so that an undo cannot change anyone's dice."""

    def draw(below: Below) -> str:
        return "dice " + spell([below(6) + 1 for _ in range(count)])

    return Chance(f"dice {seat} {rolls_before}", draw)
