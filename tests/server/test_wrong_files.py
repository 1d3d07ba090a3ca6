"""A game's name in any letter case, and files that are chosen in place of a record."""

import json

import pytest
from click.testing import CliRunner

import gamenight
from gamenight.cli import main
from tests.records import farkle_pad


def test_the_library_and_the_commands_read_a_name_in_capitals():
    shouted = farkle_pad() | {"game": "FARKLE"}
    assert gamenight.load(shouted).record() == gamenight.load(farkle_pad()).record()
    match = gamenight.new(" Farkle", ["Ann", "Bo"], seed=1)
    assert gamenight.bot("FARKLE", "casual").choose(match.view(match.to_act[0])) == "roll"
    assert "Farkle: " in CliRunner().invoke(main, "replay -", input=json.dumps(shouted)).output
    assert CliRunner().invoke(main, "odds PAR --json").exit_code == 0


def test_the_server_saves_a_name_in_capitals_as_the_games_own(house):
    house.send(farkle_pad() | {"game": "FARKLE"}).raise_for_status()
    assert house.send(farkle_pad()).json()["known"]
    assert house.server.table("FARKLE").look()["game"] == "farkle"
    assert [each["game"] for each in house.get("games")["items"]] == ["farkle"] * 2


def test_importing_a_sheet_says_to_choose_the_record(house):
    sheet = house.ask("GET", f"tables/{house.add('Ann', 'Bo')}/sheet.csv").content
    assert "a score sheet in CSV" in house.send(sheet).json()["error"]


@pytest.mark.parametrize(
    "data",
    [
        b"Points;Ann;Bo;Note\r\n1;500;0;\r\n",
        "Points\tAnn\tBo\r\nTotal\t0\t0\r\n".encode("utf-16"),
        b"%PDF-1.7\n\x81",
        b"PK\x03\x04\x14\x00",
        b"<!doctype html>",
    ],
)
def test_so_does_any_other_form_of_the_sheet(data):
    ran = CliRunner().invoke(main, "replay -", input=data)
    assert ran.exit_code == 2
    assert "Choose the record" in ran.output
