"""House rules as data. Forms, rule pages and error messages are all made from these fields."""

import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, inspect

from gamenight.core.text import listed, printable, quoted

MOST_CENTS = 1_000_000

Kind = Literal["number", "switch", "choice", "text", "list"]


class Choice(Struct, frozen=True):
    value: str
    label: str


class Option(Struct, frozen=True):
    """One house rule, as a form needs it."""

    key: str
    title: str
    help: str
    kind: Kind
    default: Any
    least: int | None = None
    most: int | None = None
    """For text, the most characters."""
    step: int = 1
    unit: str | None = None
    optional: bool = False
    choices: tuple[Choice, ...] = ()


def number(title: str, help: str, least: int, most: int, step: int = 1, unit: str = "") -> Meta:
    """Describes a whole-number option. Add `| None` to its type if it may be left empty."""
    limits = {"least": least, "most": most, "step": step, "unit": unit or None}
    return Meta(title=title, description=help, extra=limits)


def cents(title: str, help: str, least: int = 0) -> Meta:
    return number(title, help, least, MOST_CENTS, unit="cents")


def choice(title: str, help: str, **labels: str) -> Meta:
    choices = tuple(Choice(value, label) for value, label in labels.items())
    return Meta(title=title, description=help, extra={"choices": choices})


def text(title: str, help: str, longest: int = 40) -> Meta:
    """Describes an option that is one line of text, which is never blank."""
    return Meta(title=title, description=help, extra={"most": longest})


def described(title: str, help: str) -> Meta:
    """Describes an option that is a switch or a list."""
    return Meta(title=title, description=help)


class Rules(Struct, frozen=True, kw_only=True, cache_hash=True):
    """The options that every game has. A game's defaults are its `house` preset."""

    first_by: Annotated[
        Literal["lot", "roll"],
        choice(
            "Who starts",
            "By lot, or by the highest roll of one die, with ties rolling again.",
            lot="By lot",
            roll="Highest roll",
        ),
    ] = "lot"

    def check(self, players: int) -> None:
        """Raise `ValueError`, naming an option, if these rules cannot be played by so many."""

    def warnings(self) -> list[str]:
        """Sentences about whatever can be played, but is probably a slip."""
        return []


RulesT = TypeVar("RulesT", bound=Rules)


@cache
def options_of(rules_type: type[Rules]) -> tuple[Option, ...]:
    """Every option of a game, with those common to all games last."""
    info = inspect.type_info(rules_type)
    assert isinstance(info, inspect.StructType)
    common = Rules.__struct_fields__
    return tuple(map(_option, sorted(info.fields, key=lambda field: field.name in common)))


def _option(field: inspect.Field) -> Option:
    assert isinstance(field.type, inspect.Metadata), f"{field.name} has no description"
    about = field.type.extra_json_schema or {}
    extra = field.type.extra or {}
    kind: Kind
    if "choices" in extra:
        kind = "choice"
    elif "least" in extra:
        kind = "number"
    elif "most" in extra:
        kind = "text"
    else:
        kind = "switch" if isinstance(field.type.type, inspect.BoolType) else "list"
    optional = isinstance(field.type.type, inspect.UnionType)
    default = msgspec.to_builtins(field.default)
    return Option(
        field.name, about["title"], about["description"], kind, default, optional=optional, **extra
    )


def read_rules(
    rules_type: type[RulesT], presets: Mapping[str, RulesT], given: Mapping[str, object] | None
) -> RulesT:
    """A preset with some options changed. Raises `ValueError`, naming the option at fault."""
    if not isinstance(given, Mapping | None):
        raise ValueError("rules must be a mapping from options to their values.")
    changes = dict(given or {})
    preset = changes.pop("preset", "house")
    if isinstance(preset, str):
        preset = "_".join(preset.lower().replace("-", " ").split())
    if not isinstance(preset, str) or preset not in presets:
        raise ValueError(f"preset must be {listed(presets, 'or')}, not {quoted(preset)}.")
    options = {option.key: option for option in options_of(rules_type)}
    for key, value in changes.items():
        if key not in options:
            raise ValueError(f"There is no option {quoted(key)}. There are {listed(options)}.")
        kind = options[key].kind
        if kind == "text" and isinstance(value, str):
            value = changes[key] = " ".join(printable(value).split())
        if wanted := _wanted_instead(options[key], value):
            # Or "500" would be refused as if it were 500.
            sort = "the text " if isinstance(value, str) and kind not in ("choice", "text") else ""
            raise ValueError(f"{key} must be {wanted}, not {sort}{quoted(value)}.")
    try:
        return msgspec.convert(write_rules(presets[preset]) | changes, rules_type)
    except msgspec.ValidationError as error:
        raise ValueError(f"These rules cannot be read: {error}.") from None


def _wanted_instead(option: Option, value: object) -> str | None:
    """What the option takes, if `value` is not that."""
    if value is None and option.optional:
        return None
    match option.kind:
        case "switch" if not isinstance(value, bool):
            return "true or false"
        case "choice" if value not in (values := [each.value for each in option.choices]):
            return listed(values, "or")
        case "text":
            assert option.most is not None
            if not (isinstance(value, str) and len(value) <= option.most and _shows(value)):
                return f"text of 1 to {option.most} characters"
        case "number":
            assert option.least is not None
            assert option.most is not None
            allowed = range(option.least, option.most + 1, option.step)
            if type(value) is not int or value not in allowed:
                sort = "a whole number" if option.step == 1 else f"a multiple of {option.step}"
                return f"{sort} from {option.least} to {option.most}"
    return None


def _shows(words: str) -> bool:
    return any(unicodedata.category(char)[0] in "LNPS" for char in words)


def write_rules(rules: Rules) -> dict[str, Any]:
    """Every option, as JSON would hold it."""
    written: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(rules))
    return written
