"""The examples in the docstrings."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

import gamenight

PACKAGE = Path(gamenight.__file__).parent
MODULES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(PACKAGE.rglob("*.py"))
    if ">>>" in path.read_text("utf-8")
]


@pytest.mark.parametrize("module", MODULES)
def test_docstrings(module):
    assert doctest.testmod(import_module(module)).failed == 0
