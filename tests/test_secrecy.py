"""No game tells a seat what it may not know. A game joins this suite by being in the registry."""

import pytest
from msgspec.structs import replace

from gamenight.games import WITH_TABLES
from gamenight.games.mayi.rules import MayI
from tests.secrecy import check_secrecy, steps_of
from tests.support import HIDING_CARDS, bot_game, some_players


def played(game, rules=None):
    return bot_game(game, ["casual"] * some_players(game), rules, seed=1).record()


@pytest.mark.parametrize("game", HIDING_CARDS)
def test_hidden_cards_stay_hidden(game):
    check_secrecy(played(game))


@pytest.mark.parametrize("game", [name for name in WITH_TABLES if name not in HIDING_CARDS])
def test_a_game_that_hides_nothing_shows_every_seat_the_same(game):
    log, steps = steps_of(played(game))
    for step in steps:
        public = log.game.view(step.after, None)
        for seat in range(len(log.players)):
            view = replace(log.game.view(step.after, seat), seat=None)
            assert view == public, "Seats see different things, so set hides_cards."


def test_a_leak_is_caught(monkeypatch):
    record, honest = played("mayi", {"contracts": [[2, 0]]}), MayI.view

    def leaky(self, state, seat):
        return replace(honest(self, state, seat), fresh=state.stock[:1])

    check_secrecy(record)
    monkeypatch.setattr(MayI, "view", leaky)
    with pytest.raises(AssertionError):
        check_secrecy(record)
