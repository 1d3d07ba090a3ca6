"""The one error that a move can raise."""


class IllegalMove(ValueError):
    """A move that was refused. Its message is fit to show a player.

    From `load`, `index` is the refused event's place in the record's `events`. Otherwise it is
    `None`.
    """

    def __init__(self, reason: str, index: int | None = None) -> None:
        super().__init__(reason)
        self.index = index
