"""Why a request was not carried out. Each message is fit to show the person who asked."""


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


class TooLate(NotNow):
    """An answer to an offer that has closed. It is nobody's mistake."""


class TooLarge(Refusal):
    pass


class TooMany(Refusal):
    """Past a limit on how many or how often."""


class NotSaved(Refusal):
    """The disk would not take the change."""
