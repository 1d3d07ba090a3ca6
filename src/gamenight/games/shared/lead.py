"""A change of lead, as a moment."""

from collections.abc import Sequence

from gamenight.core.commentary import Moment
from gamenight.core.seats import seats_with
from gamenight.core.text import listed


def lead_change(
    before: Sequence[int], after: Sequence[int], names: Sequence[str], together: int = 1
) -> Moment | None:
    """The highest score leads, and so many seats share a score `together`.

    The first to score has overtaken nobody, and nor has someone who only draws level.

    >>> lead_change([300, 0], [300, 500], ["Ann", "Bo"]).detail
    'Bo overtakes Ann'
    >>> lead_change([0, 0], [300, 0], "AB"), lead_change([300, 0], [300, 300], "AB")
    (None, None)
    """
    old, new = seats_with(max(before), before), seats_with(max(after), after)
    if len(new) > together or set(new) & set(old):
        return None
    verb = "overtakes" if together == 1 else "overtake"
    passed = listed(names[seat] for seat in old) if len(old) <= 2 else "the field"
    detail = f"{listed(names[seat] for seat in new)} {verb} {passed}"
    return Moment("Into the lead!", detail, tuple(new))
