"""The import rules in web/biome.json refuse what they are meant to."""

import re
import shutil
import subprocess

from scripts.client import WEB

BAD_IMPORTS = [
    ("api", "../device/memory"),
    ("device", "../parts/format"),
    ("parts", "../games/registry"),
    ("games", "../session/seating"),
    ("games/farkle", "../mayi/view"),
    ("games/farkle", "../registry"),
    ("games/farkle", "../../table/Play"),
    ("games/farkle/pad", "../../qualify/pad"),
    ("games/farkle/pad", "../../../pad/Pad"),
    ("session", "../lobby/Lobby"),
    ("rules", "../session/seating"),
    ("lobby", "../pad/Pad"),
    ("pad", "../games/farkle/pad"),
    ("table", "../pages/home/Home"),
    ("table", "../games/bridge/generated"),
    ("pages/odds", "../../games/farkle/Calculator"),
    ("pages/odds", "../home/Home"),
    ("pages/home", "../../app/App"),
    ("app", "../games/farkle"),
]


def refused(folder, rule, sources):
    """Which of some files, by path and text, break a rule."""
    shutil.copy(WEB / "biome.json", folder)
    for path, text in sources.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    biome = shutil.which("biome", path=WEB / "node_modules" / ".bin")
    command = [biome, "lint", "--reporter=github", "--max-diagnostics=none"]
    ran = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    found = re.findall(rf"::error title=lint/\w+/{rule},file=([^,]+)", ran.stdout)
    return {path for path in sources if any(each.endswith(path) for each in found)}


def test_each_bad_import_is_refused_even_for_a_type(tmp_path):
    sources = {
        f"src/{folder}/bad{n}.ts": f'import type {{ A }} from "{imported}";\nexport type B = A;\n'
        for n, (folder, imported) in enumerate(BAD_IMPORTS)
    }
    assert refused(tmp_path, "noRestrictedImports", sources) == set(sources)


def test_a_cycle_within_a_folder_is_refused(tmp_path):
    sources = {
        f"src/parts/{one}.ts": f'import {{ {two} }} from "./{two}";\nexport const {one} = {two};\n'
        for one, two in ("ab", "ba")
    }
    assert refused(tmp_path, "noImportCycles", sources) == set(sources)


def test_every_folder_has_a_place_in_the_order():
    ruled = set(re.findall(r'"src/(\w+)/', (WEB / "biome.json").read_text()))
    assert {folder.name for folder in (WEB / "src").glob("*/")} - ruled == {"styles"}
