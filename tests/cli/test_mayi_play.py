import json

from click.testing import CliRunner

import gamenight
from gamenight.cli import main


def test_enter_passes_and_short_forms_are_understood(tmp_path):
    match, bot = gamenight.new("mayi", ["A", "B", "C"], seed=2), gamenight.bot("mayi", "random", 2)
    typed = []
    while len(typed) < 20:
        seat = next((seat for seat in match.to_act if seat), 0)
        move = match.legal_moves(0)[-1] if seat == 0 else bot.choose(match.view(seat))
        if seat == 0:
            typed.append({"pass": "", "draw": "d"}.get(move, move.removeprefix("discard ")))
        match.play(seat, move)
    saved = tmp_path / "game.json"
    arguments = ["play", "mayi", "--bots", "random,random", "--seed", "2", "--save", str(saved)]
    played = CliRunner().invoke(main, arguments, "\n".join(typed) + "\n", catch_exceptions=False)
    assert "[may-i | pass (Enter)]" in played.output
    events = match.record()["events"]
    assert json.loads(saved.read_bytes())["events"][: len(events)] == events
