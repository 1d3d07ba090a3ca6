"""Python annotations as TypeScript types, as msgspec would send them in JSON."""

import ast
import inspect
import json
from collections import abc
from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache
from itertools import pairwise
from textwrap import dedent, indent
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NewType,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from msgspec import UNSET, Struct, UnsetType, structs

_PLAIN = {
    Any: "unknown",
    object: "unknown",
    None: "null",
    NoneType: "null",
    UnsetType: "undefined",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
}
_LISTS = (list, set, frozenset, abc.Sequence, abc.Set)

Namer = Callable[[type], str]
"""Gives the TypeScript name of a struct or a named tuple."""


def is_declared(kind: Any) -> bool:
    """Whether this is a class that gets a declaration of its own."""
    return isinstance(kind, type) and (issubclass(kind, Struct) or hasattr(kind, "_fields"))


def classes_in(*annotations: Any) -> list[type]:
    """Every class to declare that the annotations lead to."""
    found: dict[type, None] = {}

    def visit(annotation: Any) -> None:
        kind = get_origin(annotation) or annotation
        if is_declared(kind) and kind not in found:
            found[kind] = None
            for field in get_type_hints(kind).values():
                visit(field)
        for argument in get_args(annotation):
            visit(argument)

    for annotation in annotations:
        visit(annotation)
    return list(found)


def expression(annotation: Any, name_of: Namer) -> str:
    """
    >>> expression(dict[str, list[int | None]], str)
    'Record<string, (number | null)[]>'
    """
    kind, arguments = get_origin(annotation) or annotation, get_args(annotation)
    if kind is Annotated:
        return expression(arguments[0], name_of)
    if kind is Literal:
        return " | ".join(map(json.dumps, arguments))
    if isinstance(kind, NewType):
        return expression(kind.__supertype__, name_of)
    if isinstance(kind, TypeVar):
        return kind.__name__
    if isinstance(kind, type) and issubclass(kind, Enum):
        return " | ".join(json.dumps(member.value) for member in kind)
    if kind in _PLAIN:
        return _PLAIN[kind]

    parts = [expression(each, name_of) for each in arguments if each is not ...]
    if is_declared(kind):
        return name_of(kind) + _angled(parts)
    if kind in (Union, UnionType):
        return " | ".join(dict.fromkeys(parts))
    if parts and (kind in _LISTS or ... in arguments):
        return f"({parts[0]})[]" if " | " in parts[0] else f"{parts[0]}[]"
    if get_origin(annotation) is tuple:
        return f"[{', '.join(parts)}]"
    if parts and kind in (dict, abc.Mapping):
        record = f"Record<{parts[0]}, {parts[1]}>"
        return record if parts[0] in ("string", "number") else f"Partial<{record}>"
    raise TypeError(f"There is no TypeScript for {annotation!r}. Add it to scripts/typescript.py.")


def declaration(kind: Any, name_of: Namer, *, sent: bool) -> str:
    """If the server never sends this class but only reads it, its defaults may be left out."""
    parameters = [each.__name__ for each in getattr(kind, "__parameters__", ())]
    # An alias, since an interface would not pass for a `Record<string, unknown>`.
    head = f"{comment(_docstrings(kind).get(''))}export type {name_of(kind)}{_angled(parameters)}"
    members = indent("".join(_members(kind, name_of, sent)), "  ")
    return f"{head} = [\n{members}];\n" if _is_array(kind) else f"{head} = {{\n{members}}};\n"


def comment(text: str | None) -> str:
    if not text:
        return ""
    lines = inspect.cleandoc(text).replace("*/", "* /").splitlines()
    if len(lines) == 1:
        return f"/** {lines[0]} */\n"
    return "/**\n" + "".join(f" * {line}".rstrip() + "\n" for line in lines) + " */\n"


def _is_array(kind: Any) -> bool:
    return not issubclass(kind, Struct) or kind.__struct_config__.array_like


def _members(kind: Any, name_of: Namer, sent: bool) -> Iterator[str]:
    end = ",\n" if _is_array(kind) else ";\n"
    docs = {name: doc for base in reversed(kind.__mro__) for name, doc in _docstrings(base).items()}
    if not issubclass(kind, Struct):
        for name, annotation in get_type_hints(kind).items():
            yield f"{comment(docs.get(name))}{name}: {expression(annotation, name_of)}{end}"
        return
    config = kind.__struct_config__
    if config.tag is not None:
        yield f"{config.tag_field}: {json.dumps(config.tag)}{end}"
    for field in structs.fields(kind):
        optional = not field.required and (
            not sent or config.omit_defaults or field.default is UNSET
        )
        name = field.encode_name if field.encode_name.isidentifier() else repr(field.encode_name)
        label = f"{comment(docs.get(field.name))}{name}{'?' if optional else ''}"
        yield f"{label}: {expression(field.type, name_of)}{end}"


@cache
def _docstrings(kind: type) -> dict[str, str]:
    """By field, and the class's own under "". Python keeps a field's only in the source."""
    if kind is Struct or not is_declared(kind):
        return {}
    [node] = ast.parse(dedent(inspect.getsource(kind))).body
    assert isinstance(node, ast.ClassDef)
    found = {"": ast.get_docstring(node) or ""}
    for pair in pairwise(node.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = text
    return found


def _angled(parts: list[str]) -> str:
    return f"<{', '.join(parts)}>" if parts else ""
