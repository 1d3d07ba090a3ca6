"""Turning "I'm new" on, who is told what, and how long it lasts."""

import pytest

from gamenight.games import GAMES
from tests.serving import RemoteTable
from tests.support import NAMES

SHORT = {"circuits": 1}


def set_new(table, seat, on=True):
    table.act(table.tokens[seat], "set_new", seat=seat, on=on).raise_for_status()


def guidance(table, seat):
    return table.ui("guide", table.tokens[seat]).raise_for_status().json()["guidance"]


def newcomers(table):
    return [seat["name"] for seat in table.look()["seats"] if seat["is_new"]]


@pytest.mark.parametrize("game", [name for name, spec in GAMES.items() if spec.guide])
def test_only_a_seat_that_asked_is_guided_and_everyone_sees_that(server, game):
    table = server.table(game, NAMES[: GAMES[game].players[0]])
    set_new(table, 1)
    assert guidance(table, 1)["now"]
    assert guidance(table, 0) is None
    assert newcomers(table) == ["Bo"]
    set_new(table, 1, on=False)
    assert guidance(table, 1) is None


def test_nobody_turns_it_on_or_reads_it_for_another(server):
    table = server.table("mayi")
    set_new(table, 1)
    for token in (table.tokens[0], table.host, None):
        assert table.act(token, "set_new", seat=1, on=False).is_client_error
        assert table.ui("guide?seat=1", token).is_client_error
    assert newcomers(table) == ["Bo"]


def test_it_works_where_hints_are_off_and_ends_with_the_game(server):
    table = server.table("par", rules=SHORT, settings={"hints": False})
    set_new(table, 0)
    assert guidance(table, 0)
    table.play_out()
    assert guidance(table, 0) is None


def test_it_stays_on_in_a_rematch(server):
    table = server.table("par", rules=SHORT)
    set_new(table, 1)
    table.play_out()
    (code,) = {table.act(token, "play_again").json()["next"] for token in table.tokens.values()}
    assert newcomers(RemoteTable(server, code, table.host)) == ["Bo"]


def test_it_lasts_through_a_night_until_it_is_turned_off(server):
    night = server.night("Ann", "Bo", "Cy")
    first = night.game("par", rules=SHORT)
    set_new(first, 1)
    first.play_out()
    pad = night.game(mode="pad")
    assert newcomers(pad) == []
    pad.act(night.host, "abandon").raise_for_status()
    second = night.game("qualify", ["Bo", "Cy"])
    assert newcomers(second) == ["Bo"]
    set_new(second, 0, on=False)
    second.play_out()
    assert newcomers(night.game("farkle")) == []
