"""Private. Why a request was not carried out, in words fit to show the person who asked."""

from collections.abc import Iterator
from contextlib import contextmanager


class Refusal(Exception):
    """The request changed nothing."""


class BadRequest(Refusal):
    pass


class NotSignedIn(Refusal):
    """No token, or one that this table does not know."""


class NotAllowed(Refusal):
    pass


class NotFound(Refusal):
    pass


class NotNow(Refusal):
    """Fine in itself, but not in the table's present state."""


class TooLarge(Refusal):
    pass


class TooMany(Refusal):
    """Past a limit on how many or how often."""


class NotSaved(Refusal):
    """The disk would not take the change."""


@contextmanager
def as_bad_request() -> Iterator[None]:
    """The library says `ValueError` where a table says `BadRequest`."""
    try:
        yield
    except ValueError as error:
        raise BadRequest(str(error)) from None
