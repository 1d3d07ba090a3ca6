"""The host ends a night, and any game takes it up again."""

import pytest

from tests.serving import assert_refused, hear


def ended(night):
    """The same before a restart and after."""
    before = night.look()["room"]["ended"]
    night.server.restart()
    assert night.look()["room"]["ended"] == before
    return before


def test_everyone_hears_that_the_night_has_ended(local):
    night = local.night("Ann", "Bo")
    pad = night.won_by_first("Ann", "Bo")
    assert not ended(night)
    with night.live(night.tokens["Bo"]) as socket:
        night.act(night.host, "end_night").raise_for_status()
        assert hear(socket, lambda now: now["room"]["ended"])["room"]["ended"]
    assert ended(night)
    assert pad.ui("").json()["room"]["ended"]


def test_a_night_does_not_end_during_a_game(local):
    night = local.night("Ann", "Bo", "Cy", "Di")
    table, pad = night.game("par", ["Ann", "Bo"]), night.game("farkle", ["Cy", "Di"], mode="pad")
    both = f"Par at table {table.code} and Farkle at table {pad.code} are still being played."
    assert_refused(night.act(night.host, "end_night"), 409, both)
    table.act(night.host, "abandon").raise_for_status()
    one = f"Farkle at table {pad.code} is still being played. Finish or abandon it first."
    assert_refused(night.act(night.host, "end_night"), 409, one)
    assert not ended(night)
    pad.act(night.host, "abandon").raise_for_status()
    night.act(night.host, "end_night").raise_for_status()
    assert ended(night)


@pytest.mark.parametrize("mode", ["table", "pad"])
def test_the_night_goes_on_when_a_game_starts_and_not_before(local, mode):
    night = local.night("Ann", "Bo")
    night.act(night.host, "end_night").raise_for_status()
    night.join("Cy")
    lobby = night.game(mode=mode, start=False)
    assert ended(night)
    lobby.act(night.host, "start").raise_for_status()
    assert not ended(night)
    lobby.act(night.host, "abandon").raise_for_status()
    assert not ended(night)


def test_a_correction_resumes_the_night_only_if_it_reopens_the_pad(local):
    night = local.night("Ann", "Bo")
    pad = night.won_by_first("Ann", "Bo")
    night.act(night.host, "end_night").raise_for_status()
    for was, move, still in [
        ("turn 10000", "turn 11000", True),
        ("turn 11000", "turn 1000", False),
    ]:
        pad.ui_post("corrections", night.host, index=1, was=was, move=move).raise_for_status()
        assert ended(night) == still
