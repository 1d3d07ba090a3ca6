"""The records in fixtures/proven pin every game's labels and shuffles. Never make them again."""

import hashlib
import hmac
import json
import struct
from itertools import count

import pytest

import gamenight
from gamenight.engine.record_file import record_text
from tests.records import farkle_pad
from tests.stored import run, verify
from tests.support import RECORDS, RELEASED

PROVEN = RECORDS.parent / "proven"


def proven(game):
    return json.loads((PROVEN / f"{game}.json").read_text("utf-8"))


def places(record, verb):
    return [n for n, (_, move) in enumerate(record["events"]) if move.startswith(f"{verb} ")]


def with_move(record, index, move):
    events = record["events"]
    return record | {"events": [*events[:index], [None, move], *events[index + 1 :]]}


def failure(record, *options):
    ran = verify(record, "--json", *options)
    assert ran.exit_code == 1
    found = json.loads(ran.stdout)
    assert found["verified"] is False
    return found


def check_caught(record, index, move):
    changed = with_move(record, index, move)
    found = failure(changed)
    assert found["event"] == index
    assert move in record_text(changed).splitlines()[found["line"] - 1]


@pytest.mark.parametrize("game", RELEASED)
def test_a_record_of_the_first_release_verifies(game):
    record = proven(game)
    commitment = record["fairness"]["commitment"]
    ran = run("verify", PROVEN / f"{game}.json", "--commitment", commitment.upper())
    assert ran.exit_code == 0
    assert "Verified" in ran.stdout
    assert commitment in ran.stdout
    drawn = [move for actor, move in record["events"] if actor is None and move != "stop"]
    assert json.loads(verify(record, "--json").stdout)["checked"] == len(drawn)


@pytest.mark.parametrize("game", ["qualify", "par", "farkle"])
def test_any_changed_die_is_caught_even_if_later_moves_become_illegal(game):
    record = proven(game)
    for index in places(record, "dice"):
        move = record["events"][index][1]
        check_caught(record, index, f"{move[:-1]}{int(move[-1]) % 6 + 1}")
    check_caught(record, index, "dice 7")


@pytest.mark.parametrize("verb", ["deal", "restock"])
def test_two_cards_that_change_places_are_caught(verb):
    record = proven("mayi")
    index = places(record, verb)[-1]
    *words, one, other = record["events"][index][1].split()
    check_caught(record, index, " ".join([*words, other, one]))


def test_a_changed_bridge_deal_is_caught():
    record = proven("bridge")
    for index in places(record, "deal"):
        *words, south, west = record["events"][index][1].split()
        check_caught(record, index, " ".join([*words, west, south]))


@pytest.mark.parametrize("game", RELEASED)
def test_a_changed_lot_secret_seed_or_commitment_is_caught(game):
    record = proven(game)
    check_caught(record, 0, "first 1" if record["events"][0][1] == "first 0" else "first 0")
    proof = record["fairness"]
    for change in ({"secret": "0" * 64}, {"commitment": "0" * 64}):
        assert "does not match" in failure(record | {"fairness": proof | change})["problem"]
    for seeds in ([], proof["seeds"][::-1], [*proof["seeds"], "00"]):
        assert failure(record | {"fairness": proof | {"seeds": seeds}})["event"] is not None
    assert "not the one" in failure(record, "--commitment", "a" * 64)["problem"]


def test_a_changed_roll_off_is_caught():
    record = proven("qualify")
    record["roll_off"][0][0][1] = record["roll_off"][0][0][1] % 6 + 1
    assert "first place" in failure(record)["problem"]


def test_a_missing_roll_an_extra_one_and_a_missing_end_are_caught():
    record = proven("farkle")
    events, at = record["events"], places(record, "dice")[0]
    assert failure(record | {"events": events[:at] + events[at + 1 :]})["event"] == at
    assert failure(record | {"events": events[: at + 1] + events[at:]})["event"] == at + 1
    ran = verify(record | {"events": events[:-1]})
    assert ran.exit_code == 1
    assert "stop before the end" in ran.stdout


def test_dice_and_hands_may_be_written_in_any_order():
    record = proven("farkle")
    for index in places(record, "dice"):
        dice = sorted(record["events"][index][1].split()[1:])
        record = with_move(record, index, f"DICE {', '.join(dice)}")
    assert verify(record).exit_code == 0
    record = proven("mayi")
    hand, rest = record["events"][1][1].removeprefix("deal ").split("/", 1)
    record = with_move(record, 1, f"deal {' '.join(sorted(hand.split()))} /{rest}".lower())
    assert verify(record).exit_code == 0


def test_nothing_to_verify_exits_2():
    record = proven("par")
    for unproven, options, reason in [
        (farkle_pad(), [], "score pad"),
        (gamenight.load(record).record(), [], "no commitment"),
        (record | {"fairness": record["fairness"] | {"secret": None}}, [], "not revealed"),
        (record | {"fairness": "yes"}, [], "cannot be read"),
        (record | {"events": [record["events"][0], [0, "fly"]]}, [], "Event 1"),
        (record, ["--commitment", "abc"], "whole hash"),
    ]:
        ran = verify(unproven, *options)
        assert (ran.exit_code, ran.stdout) == (2, "")
        assert reason in ran.stderr
    assert run("verify", PROVEN / "missing.json").exit_code == 2
    assert gamenight.load(record | {"fairness": "yes"}).result().over


def test_the_documented_method_gives_the_deals():
    """docs/fairness.md, followed with none of gamenight's code."""

    def shuffle(proof, label, cards):
        secret = proof["secret"].encode()
        assert hashlib.sha256(secret).hexdigest() == proof["commitment"]
        key = hmac.digest(secret, "\n".join(proof["seeds"]).encode(), "sha256")
        blocks = (hmac.digest(key, f"{label}/{i}".encode(), "sha256") for i in count())
        words = (word for block in blocks for word in struct.unpack(">8I", block))
        for i in reversed(range(1, len(cards))):
            j = next(word for word in words if word < 2**32 - 2**32 % (i + 1)) % (i + 1)
            cards[i], cards[j] = cards[j], cards[i]
        return cards

    pack = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
    mayi, bridge = proven("mayi"), proven("bridge")
    dealt = mayi["events"][1][1].replace("/", "").split()[1:]
    assert shuffle(mayi["fairness"], "deal 1", [*pack, "JK", "JK"] * 2) == dealt
    north = gamenight.load(bridge | {"events": bridge["events"][:2]}).view(0).hand
    assert set(shuffle(bridge["fairness"], "deal 1", pack)[:13]) == set(north)
