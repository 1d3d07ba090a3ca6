"""A score sheet as a CSV file that a spreadsheet opens safely."""

import csv
import io
import unicodedata

from gamenight.core.money import Money, Stakes
from gamenight.core.pages import Sheet
from gamenight.core.text import printable


def sheet_csv(sheet: Sheet, stakes: Stakes = "cents") -> bytes:
    """The corner cell names the unit. The byte order mark tells Excel that this is UTF-8."""
    unit = f"{Money(stakes).coin}s" if sheet.unit == "cents" else sheet.unit
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([unit.capitalize(), *map(_as_text, sheet.columns), "Note"])
    writer.writerows([_as_text(row.label), *row.cells, _as_text(row.note)] for row in sheet.rows)
    writer.writerow(["Total", *sheet.totals, ""])
    return text.getvalue().encode("utf-8-sig")


def _as_text(words: str) -> str:
    """Quotes do not stop a spreadsheet from running a formula. An apostrophe does.

    >>> _as_text("=1+1"), _as_text("Ann")
    ("'=1+1", 'Ann')
    """
    text = printable(words).strip()
    # Some spreadsheets take full-width signs for plain ones.
    risky = unicodedata.normalize("NFKC", text).startswith(("=", "+", "-", "@"))
    return f"'{text}" if risky else text
