import json

from click.testing import CliRunner

from gamenight.cli.replay import replay
from gamenight.core.pages import Row, Sheet
from gamenight.engine.sheet_csv import sheet_csv
from tests.records import farkle_pad


def test_numbers_stay_numbers_and_words_stay_words():
    rows = [Row("-1", [-25, None], "=Ann paid")]
    sheet = Sheet(["\t=A1", "\uff1dA1"], rows, [-25, 0], "cents")
    assert sheet_csv(sheet).decode().split("\r\n") == [
        '\ufeff"Cents","\'=A1","\'\uff1dA1","Note"',
        '"\'-1",-25,"","\'=Ann paid"',
        '"Total",-25,0,""',
        "",
    ]
    assert sheet_csv(sheet, "chips").decode("utf-8-sig").startswith('"Chips"')


def test_replay_prints_the_sheet_as_csv():
    record = json.dumps(farkle_pad(("Zoë", "@x")))
    printed = CliRunner().invoke(replay, ["-", "--csv"], input=record).stdout_bytes
    assert printed.startswith('\ufeff"Points","Zoë","\'@x","Note"\r\n'.encode())
    assert printed.endswith(b'"Total",10000,0,""\r\n')
    assert CliRunner().invoke(replay, ["-", "--csv", "--json"], input=record).exit_code == 2
