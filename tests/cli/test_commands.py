import json

import pytest
from click.testing import CliRunner

import gamenight
from gamenight.cli import COMMANDS, main
from gamenight.core.record import read_record
from gamenight.engine.record_file import record_text
from gamenight.engine.record_notes import began_in
from gamenight.games import GAMES, WITH_TABLES
from tests.support import RECORDS, RELEASED, scripted


def run(*args, typed=""):
    return CliRunner().invoke(main, map(str, args), typed, catch_exceptions=False, color=True)


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_help_has_an_example(command):
    assert "Example: gamenight" in run(*command, "--help").output


def test_version():
    assert run("--version").output.startswith("gamenight ")


@pytest.mark.parametrize("game", WITH_TABLES)
def test_a_whole_game_is_played_and_saved(game, tmp_path):
    levels = ["casual"] * GAMES[game].players[0]
    match, player = gamenight.new(game, levels, seed=4), gamenight.bot(game, "casual", 4)
    typed = ["help", "rules", "moves", "sheet", "nonsense"]
    while match.to_act:
        seat = next((seat for seat in match.to_act if seat), 0)
        move = player.choose(match.view(seat))
        if seat == 0:
            typed.append(move.upper() if len(match.legal_moves(0)) > 1 else "")
        match.play(seat, move)
    saved = tmp_path / "game.json"
    played = run("play", game, "--seed", 4, "--save", saved, typed="\n".join(typed) + "\n")
    assert played.exit_code == 0
    assert "Final standings" in played.output
    page = GAMES[game].rule_page(GAMES[game].presets["house"])
    assert all(section.title in played.output for section in page)
    assert json.loads(saved.read_bytes())["events"] == match.record()["events"]


@pytest.mark.parametrize("typed", ["", "quit\n", b"\xff\xfe\n"])
def test_leaving_early_keeps_the_record(typed, tmp_path):
    saved = tmp_path / "game.json"
    played = run("play", "farkle", "--preset=boxed", "--rule=entry=0", "--save", saved, typed=typed)
    assert played.exit_code == 0
    assert "not over" in played.output
    record = json.loads(saved.read_bytes())
    assert record["bots"] == [None, "casual"]
    assert began_in(read_record(record)) == pytest.approx(saved.stat().st_mtime, abs=60)
    rules = gamenight.load(record).record()["rules"]
    assert (rules["entry"], rules["three_ones"]) == (0, 300)


def test_ctrl_c_is_clean(monkeypatch):
    def interrupt(offer):
        raise KeyboardInterrupt

    monkeypatch.setattr("gamenight.cli.play._prompt", interrupt)
    played = run("play", "par")
    assert played.exit_code == 0
    assert "not over" in played.output


def test_saving_never_overwrites(tmp_path):
    saved = tmp_path / "game.json"
    saved.write_text("precious")
    assert run("play", "par", "--save", saved).exit_code == 2
    assert saved.read_text() == "precious"


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        ("play chess", "no game 'chess'"),
        ("play farkle --bots clever", "level"),
        ("play farkle --preset odd", "preset"),
        ("play farkle --rule entry", "KEY=VALUE"),
        ("play farkle --rule entry=75", "entry must be a multiple of 50"),
        ("replay no-such-file.json", "no-such-file.json"),
    ],
)
def test_bad_input_gets_one_line(args, reason):
    refused = run(*args.split())
    assert refused.exit_code == 2
    [line] = refused.output.splitlines()
    assert reason in line


@pytest.mark.parametrize("game", RELEASED)
def test_replay(game):
    path = RECORDS / f"{game}-format-1.json"
    result = json.loads(run("replay", path, "--json").output)
    assert result == json.loads(path.read_bytes())["result"]
    assert "won the game." in run("replay", path).output


@pytest.mark.parametrize(
    ("rules", "reason"),
    [({}, "line 9: Event 1, 'bank', is refused. Roll"), ({"entry": 1}, "line 6: entry must")],
)
def test_replay_names_the_line(rules, reason):
    record = scripted("farkle", "first 0; 0: bank", rules=rules)
    refused = run("replay", "-", typed=record_text(record))
    assert refused.exit_code == 2
    assert reason in refused.stderr


def test_names_stay_text():
    record = scripted("par", "first 0") | {"players": ["[red]Ann[/]", "\x1b[2JBo\ud800"]}
    told = run("replay", "-", typed=json.dumps(record)).output
    assert "[red]Ann[/] was first" in told
    assert "\x1b[2J" not in told
