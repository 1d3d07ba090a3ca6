"""What a programmer does with a match besides playing it, and the slips that they make."""

import copy
import pickle

import pytest

import gamenight
from gamenight import IllegalMove


def played_out(match):
    while match.to_act:
        seat = match.to_act[0]
        match.play(seat, match.legal_moves(seat)[0])
    return match.record()


def short_game(seed):
    return gamenight.new("par", ["Ann", "Bo"], {"circuits": 1, "first_by": "roll"}, seed)


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))]
)
def test_a_copy_leaves_the_original_and_its_dice_alone(duplicate):
    match, expected = short_game(1), played_out(short_game(1))
    assert played_out(duplicate(match)) == expected
    assert played_out(match) == expected
    unseeded = short_game(None)
    assert duplicate(unseeded).record() == unseeded.record()


def test_a_number_given_as_text_is_called_text():
    with pytest.raises(ValueError, match=r"^entry must be .*, not the text '500'\.$"):
        gamenight.new("farkle", ["Ann", "Bo"], {"entry": "500"})
    for use in (short_game(1).view, lambda seat: short_game(1).play(seat, "bet 1")):
        with pytest.raises(ValueError, match="A seat is an int, not the str '0'"):
            use("0")


def test_a_game_that_cannot_stop_says_so():
    with pytest.raises(IllegalMove, match="Par cannot be stopped early"):
        short_game(1).play(None, "stop")
