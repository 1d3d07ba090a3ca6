"""The README and docs/: links lead somewhere, and examples give what they show."""

import doctest
import re
from pathlib import Path

import pytest

import gamenight

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def relative_links(page):
    return re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose(page))


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_relative_link_resolves():
    dead = []
    for page in PAGES:
        for path, anchor in relative_links(page):
            target = page.parent / (path or page.name)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                dead.append((page.name, path, anchor))
    assert dead == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) <= {ROOT / path for path, _ in relative_links(README)}


@pytest.mark.parametrize("name", ["README.md", "docs/library.md"])
def test_examples(name):
    # A closing fence would be read as part of the output above it.
    text = (ROOT / name).read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed


def test_the_library_page_has_every_public_name():
    text = prose(ROOT / "docs" / "library.md")
    assert [name for name in gamenight.__all__ if f"`{name}" not in text] == []


@pytest.mark.parametrize(
    ("game", "players"), [("farkle", 2), ("qualify", 2), ("par", 2), ("mayi", 3), ("bridge", 4)]
)
def test_views_have_their_promised_fields(game, players):
    rows = re.findall(r"(?m)^\| (.+?) \| (.+) \|$", prose(ROOT / "docs" / "library.md"))
    (row,) = (fields for games, fields in rows if f"`{game}`" in games)
    promised = set(re.findall(r"`(\w+)`", re.sub(r"\(.*?\)", "", row)))
    view = gamenight.new(game, [f"P{seat}" for seat in range(players)]).view(0)
    assert {"phase"} < promised <= set(view.__struct_fields__)
