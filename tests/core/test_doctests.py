"""The examples in the docstrings and in the library's manual."""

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


def test_the_library_page():
    page = Path(__file__).parents[2] / "docs" / "library.md"
    # A closing fence would be read as part of the output above it.
    text = page.read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed
    assert all(f"`{name}" in text for name in gamenight.__all__)
