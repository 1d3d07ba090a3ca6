"""A game's box, reworded for a night that plays for chips or hides its stakes.

The numbers stay as they are: a cent is one chip, or one point.
"""

import copy
import dataclasses
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Any, Literal

from msgspec.structs import replace

from gamenight.core.errors import IllegalMove
from gamenight.core.game import Box, Game
from gamenight.core.pages import Section, Sheet

Stakes = Literal["cents", "chips", "hidden"]

_MONEY = r"\$(?P<dollars>[\d,]+\.\d\d)|(?P<cents>\d+(?:\.\d+)?)¢|\b(?P<word>money|cents)\b"


def reword(text: str, stakes: Stakes, names: Sequence[str] = ()) -> str:
    """People's `names` are left alone, whatever they look like.

    >>> reword("50¢ won $1.25, and then 1¢.", "chips", ["50¢"])
    '50¢ won 125 chips, and then 1 chip.'
    """
    if stakes == "cents":
        return text
    unit = "chip" if stakes == "chips" else "point"

    def in_units(found: re.Match[str]) -> str:
        if found["word"]:
            return f"{unit}s"
        if found["dollars"]:
            return f"{int(re.sub('[,.]', '', found['dollars'])):,} {unit}s"
        if found["cents"]:
            return f"{found['cents']} {unit}{'' if found['cents'] == '1' else 's'}"
        return found[0]

    spared = [re.escape(name) for name in names if re.search(_MONEY, name)]
    reworded = re.sub("|".join([*spared, _MONEY]), in_units, text)
    return re.sub(rf"(most {unit}s win)s", r"\1", reworded)


def rules_for(box: Box[Any], rules: Mapping[str, Any], stakes: Stakes) -> dict[str, Any]:
    """With the stakes hidden, a game that can do without them has none."""
    optional = [each.key for each in box.options if each.unit == "cents" and each.least == 0]
    return {**rules, **dict.fromkeys(optional if stakes == "hidden" else (), 0)}


@cache
def box_with(box: Box[Any], stakes: Stakes) -> Box[Any]:
    if stakes == "cents":
        return box
    modes = {mode: _game_with(game, stakes) for mode, game in box.modes.items()}
    rule_page = partial(_rule_page, box.rule_page, stakes)
    return dataclasses.replace(box, modes=modes, rule_page=rule_page)


def _game_with(game: Game[Any, Any, Any], stakes: Stakes) -> Game[Any, Any, Any]:
    reworded = copy.copy(game)
    vars(reworded).update(
        apply=partial(_apply, game.apply, stakes),
        narrate=partial(_lines, game.narrate, stakes),
        describe=partial(_lines, game.describe, stakes),
        sheet=partial(_sheet, game.sheet, stakes),
    )
    return reworded


def _apply(apply: Callable[..., object], stakes: Stakes, *arguments: object) -> object:
    try:
        return apply(*arguments)
    except IllegalMove as refusal:
        raise IllegalMove(reword(str(refusal), stakes), refusal.index) from None


def _lines(tell: Callable[..., list[str]], stakes: Stakes, *arguments: Any) -> list[str]:
    return [reword(line, stakes, names=arguments[-1]) for line in tell(*arguments)]


def _sheet(make: Callable[..., Sheet], stakes: Stakes, state: object, names: list[str]) -> Sheet:
    sheet = make(state, names)
    rows = [replace(row, note=reword(row.note, stakes, names)) for row in sheet.rows]
    return replace(sheet, rows=rows)


def _rule_page(
    make: Callable[[Any], list[Section]], stakes: Stakes, rules: object
) -> list[Section]:
    return [
        replace(section, paragraphs=[reword(each, stakes) for each in section.paragraphs])
        for section in make(rules)
    ]
