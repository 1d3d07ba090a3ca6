"""Pig and Chalk, exactly as docs/architecture.md shows them, added to a copy of the project.

They have nothing that the manual calls optional, so this also shows that such a game fails no test.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts import client
from scripts.checks import CHROMIUMS
from tests.browser.helpers import PATIENCE_MS, Devices, Server, button, standings
from tests.browser.pads import new_pad

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
PIG = "src/gamenight/games/pig"
CHALK = "src/gamenight/games/chalk"
BLOCK = re.compile(r"(?ms)^```(?:python|tsx?)\n(.*?)^```")
HEADING = re.compile(r"(?:#|//) ([\w/.]+)(?:, (continued|one more import))?\n")
# Where the list opens in each registry.
LISTS = {
    "src/gamenight/games/__init__.py": r"(?m)^_ALL\b.*= \[",
    "web/src/games/registry.ts": r"(?m)^export const clients\b.*?= \{",
    "web/src/games/padRegistry.ts": r"(?m)^export const pads\b.*?= \{",
}
SEEDED_DICE = """
from random import Random

_ask_for_dice = ask_for_dice


def ask_for_dice(*arguments):
    label, draw = _ask_for_dice(*arguments)
    return Chance(label, lambda below: draw(Random(label).randrange))
"""


def append(path, text):
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def register(path, statement, opening):
    name = re.search(r"import \W*(\w+)", statement)[1]
    text = path.read_text("utf-8")
    if statement not in text:  # A reader may have followed the page already.
        first_import = re.search(r"(?m)^(from|import) ", text).start()
        text = text[:first_import] + statement + text[first_import:]
        text, found = re.subn(opening, rf"\g<0>{name}, ", text)
        assert found == 1
        path.write_text(text, "utf-8")


@pytest.fixture
def project(tmp_path):
    copy = tmp_path.resolve() / "project"
    built = shutil.ignore_patterns("__pycache__", "node_modules", "client")
    for folder in ("src", "tests", "scripts", "benchmarks", "docs", "web"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=built)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, copy)
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    for block in BLOCK.findall("".join(re.findall(r"(?ms)^## Build a .*?(?=^## |\Z)", page))):
        heading = HEADING.match(block)
        assert heading, f"This code does not say which file it is in:\n{block}"
        path, code = copy / heading[1], block[heading.end() :]
        if heading[2] == "one more import":
            register(path, code, LISTS[heading[1]])
        elif heading[2] == "continued":
            append(path, f"\n\n{code}")
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_text(code, "utf-8")
    return copy


def environment(project):
    """With the copy ahead of the installed package."""
    return os.environ | {"PYTHONPATH": str(project / "src"), "PYTHONUTF8": "1"}


def run(project, *arguments, status=0):
    ran = subprocess.run(
        [sys.executable, "-m", *arguments],
        cwd=project,
        env=environment(project),
        capture_output=True,
        encoding="utf-8",
    )
    assert ran.returncode == status, ran.stdout + ran.stderr
    return ran.stdout


def test_the_python_is_as_clean_as_the_rest(project):
    run(project, "ruff", "check", PIG, CHALK)
    run(project, "ruff", "format", "--diff", PIG, CHALK)
    run(project, "mypy", "--follow-imports=silent", PIG, CHALK)


def test_it_passes_every_test_that_a_game_gets(project):
    others = ("--ignore=tests/browser", "--ignore=tests/test_tutorial.py")
    report = run(project, "pytest", "-k", "pig or chalk", "-rp", *others)
    for suite in ("conformance", "secrecy", "stakes", "fuzzed_readers", "commands", "simulate"):
        assert re.search(rf"PASSED \S*test_{suite}\.py", report)
    assert re.search(r"PASSED \S*test_pad_conformance\.py\S*chalk", report)


def test_a_game_that_hides_cards_cannot_skip_the_secrecy_tests(project):
    rules = project / PIG / "rules.py"
    text = rules.read_text("utf-8")
    secrecy = ("pytest", "tests/test_secrecy.py", "-k", "pig")

    rules.write_text(text.replace("die=state.die,", "die=state.die if seat else None,"), "utf-8")
    assert "so set hides_cards" in run(project, *secrecy, status=1)
    append(rules, "Pig.hides_cards = True\n")
    assert "pig hides cards, so it needs an entry" in run(project, *secrecy, status=1)


def test_the_screen_is_checked_built_and_played(project, tmp_path):
    web, built = project / "web", tmp_path / "client"
    shutil.copytree(client.WEB / "node_modules", web / "node_modules", symlinks=True)
    run(project, "scripts.client_types")
    client.npm("run", "--silent", "typecheck", web=web)
    client.npm("exec", "--no", "--", "biome", "check", "src/games/pig", "src/games/chalk", web=web)
    client.build(web, built)
    append(project / "src/gamenight/core/dice.py", SEEDED_DICE)

    env = environment(project) | {"GAMENIGHT_CLIENT": str(built)}
    with Server(tmp_path / "data", env=env) as server, sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
        devices = Devices(playwright.chromium.launch(executable_path=path), server)
        card = devices.phone().get_by_role("listitem", name="Pig", exact=True)
        expect(card).to_contain_text("One die.", timeout=PATIENCE_MS)

        table = server.table("pig", ["Ann", "Bo"], {"target": 20})
        phones = [devices.phone(table, seats=[seat]) for seat in (0, 1)]
        while not (now := table.snapshot())["result"]["over"]:
            page = phones[now["to_act"][0]]
            shown = page.locator(".tabletop")
            expect(shown).to_have_attribute("data-seq", str(now["seq"]), timeout=PATIENCE_MS)
            expect(page.locator(".figure strong")).to_have_text(str(now["view"]["points"]))
            button(page, "Hold" if now["view"]["points"] >= 8 else "Roll").click()
            expect(shown).not_to_have_attribute("data-seq", str(now["seq"]), timeout=PATIENCE_MS)
        winner = ["Ann", "Bo"][now["result"]["winners"][0]]
        for page in phones:
            first = standings(page).get_by_role("listitem").first
            expect(first).to_contain_text(winner, timeout=PATIENCE_MS)

        pad = new_pad(server, "chalk", ["Ann", "Bo"], entries=["won 1", "won 1"])
        page = devices.phone(pad, host=True)
        button(page, "Bo").click()
        expect(standings(page)).to_contain_text("Bo wins!", timeout=PATIENCE_MS)
        assert devices.errors == []
