"""Options that commands share, and the way that they refuse bad input."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from gamenight.core.options import Rules
from gamenight.core.text import printable, quoted
from gamenight.games import variant_called

preset_option = click.option("--preset", metavar="NAME", help="The rules to start from.")
rule_option = click.option(
    "--rule", "changes", metavar="KEY=VALUE", multiple=True, help="Change a rule. Repeatable."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")

_WORDS = {"true": True, "false": False, "null": None}


class BadInput(click.ClickException):
    """One line on standard error, and exit status 2."""

    exit_code = 2

    def __init__(self, reason: str) -> None:
        super().__init__(printable(reason))


@contextmanager
def refusing_bad_input(file: Path | None = None) -> Iterator[None]:
    """Turn a `ValueError` or an `OSError` into `BadInput`, naming the file if there is one."""
    where = "" if file is None else f"{file}: "
    try:
        yield
    except ValueError as error:
        raise BadInput(f"{where}{error}") from None
    except OSError as error:
        raise BadInput(f"{where}{error.strerror or error}.") from None


def game_and_preset(name: str, preset: str | None) -> tuple[str, str | None]:
    """A game may be named as its players know it.

    >>> game_and_preset("Zilch", None), game_and_preset("Farkle", "boxed")
    (('farkle', 'zilch'), ('farkle', 'boxed'))
    """
    game, implied = variant_called(name) or (name.strip().lower(), None)
    return game, preset or implied


def warn_of(rules: Rules) -> None:
    for warning in rules.warnings():
        click.echo(f"Warning: {warning}", err=True)


def given_rules(preset: str | None, changes: Sequence[str]) -> dict[str, object]:
    """`--preset` and `--rule` as the library takes them.

    >>> given_rules("boxed", ["entry=500", "last_round=False", "of_a_kind=none"])
    {'preset': 'boxed', 'entry': 500, 'last_round': False, 'of_a_kind': 'none'}
    """
    rules: dict[str, object] = {} if preset is None else {"preset": preset}
    for change in changes:
        key, equals, value = change.partition("=")
        if not equals:
            raise BadInput(f"--rule takes KEY=VALUE, not {quoted(change)}.")
        rules[key.strip()] = _value(value.strip())
    return rules


def _value(text: str) -> object:
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
