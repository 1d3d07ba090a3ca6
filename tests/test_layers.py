"""The import contracts in pyproject.toml refuse what they are meant to."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
BAD_IMPORTS = {
    "core.text": "gamenight.engine.match",
    "tables.clock": "gamenight.pettingzoo",
    "games.farkle.scoring": "gamenight.games.mayi.melds",
    "games.shared.roster": "gamenight.games.bridge.auction",
    "core.dice": "gamenight.games.shared.optional",
    "cli.replay": "gamenight.games.farkle.rules",
    "cli.bridge": "gamenight.games.qualify.rules",
}
CORE = {
    *("game", "log", "chance", "fairness", "options", "record", "cards", "dice"),
    # What the protocol's own signatures and sentences are made of.
    *("coach", "commentary", "errors", "guide", "money", "notation", "odds", "pages"),
    "variants",
    *("seats", "text"),
}


def test_core_holds_the_protocol_and_nothing_else():
    modules = {path.stem for path in (ROOT / "src" / "gamenight" / "core").glob("[!_]*.py")}
    assert modules == CORE, "What games share besides the protocol belongs in games/shared."


def test_each_contract_catches_a_bad_import(tmp_path):
    unwanted = shutil.ignore_patterns("__pycache__", "client")
    package = shutil.copytree(ROOT / "src" / "gamenight", tmp_path / "gamenight", ignore=unwanted)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for importer, imported in BAD_IMPORTS.items():
        with (package / f"{importer.replace('.', '/')}.py").open("a") as source:
            source.write(f"import {imported}\n")
    ran = subprocess.run(
        [sys.executable, "-c", "from importlinter.cli import lint_imports_command as run; run()"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    report = " ".join(ran.stdout.split())
    assert ran.returncode == 1
    assert "0 kept" in report
    for importer, imported in BAD_IMPORTS.items():
        assert f"gamenight.{importer} -> {imported}" in report
