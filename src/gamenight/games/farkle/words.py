"""Dice in words, where bare figures could be read as a count."""

from collections import Counter

from gamenight.core.dice import Dice
from gamenight.core.text import listed

COUNTS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


def dice_in_words(dice: Dice) -> str:
    """
    >>> dice_in_words((1,)), dice_in_words((4, 5, 4, 4)), dice_in_words((1, 2, 3, 4, 5, 6))
    ('the 1', 'three 4s and the 5', 'the straight')
    """
    counts = sorted(Counter(dice).items())
    if len(counts) == 6:
        return "the straight"
    if len(counts) == 5:
        sixth = "".join(f" and the {face}" for face, count in counts if count == 2)
        return f"the short straight{sixth}"
    return listed(
        f"the {face}" if count == 1 else f"{COUNTS[count]} {face}s" for face, count in counts
    )
