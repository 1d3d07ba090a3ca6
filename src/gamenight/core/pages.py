"""What a game shows in the same form as every other: its score sheet and its rule page."""

from typing import Literal

from msgspec import Struct

Unit = Literal["points", "cents"]


class Row(Struct, frozen=True):
    label: str
    cells: list[int | None]
    """One for each column. `None` is a blank."""
    note: str = ""


class Sheet(Struct, frozen=True):
    columns: list[str]
    rows: list[Row]
    totals: list[int]
    unit: Unit


class Section(Struct, frozen=True):
    """A part of a rule page."""

    title: str
    paragraphs: list[str]
    table: list[list[str]] = []
    """Rows of cells, the first row being the heading."""
