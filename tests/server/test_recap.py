"""Each line of a night's recap, against records whose answers are known."""

import math
import re

import gamenight
from gamenight.analysis.replay import Replay
from gamenight.analysis.review import judge
from tests.serving import wait_for
from tests.stored import stored_table


def pad(night, game, names, script):
    table = night.game(game, names, mode="pad")
    for entry in f"first 0; {script}".split("; "):
        table.move(None, entry).raise_for_status()
    return table


def lines(night, part="honours"):
    recap = wait_for(lambda: not (it := night.ui("recap?judge=yes").json())["judging"] and it)
    return [
        (each["title"], [player["name"] for player in each["players"]], each["detail"])
        for each in recap[part]
    ]


def honour(night, title):
    return next((each[1:] for each in lines(night) if each[0] == title), None)


def test_a_night_of_pads(local):
    night = local.night("Ann", "Bo", "Cy", "Di")
    assert lines(night) == lines(night, "wins") == []
    first = pad(
        night, "farkle", ["Ann", "Bo"], "turn 1000; turn 7000; turn 6000; turn 0; turn 3000; turn 0"
    )
    pad(night, "farkle", ["Cy", "Di"], "turn 5000; turn 6000; turn 5000; turn 0")
    pad(
        night,
        "par",
        ["Ann", "Di"],
        "turn 5 26 2; turn 5 24; turn 5 24; turn 5 24; turn 5 24; turn 5 23",
    )
    abandoned = pad(night, "farkle", ["Bo", "Di"], "turn 9500")
    abandoned.act(night.host, "abandon").raise_for_status()
    pad(night, "farkle", ["Bo", "Di"], "turn 9000")

    assert lines(night, "wins") == [
        ("Farkle", ["Ann"], "10,000"),
        ("Farkle", ["Cy"], "10,000"),
        ("Par", ["Ann"], "25¢"),
    ]
    assert lines(night) == [
        ("Champion", ["Ann"], "Won 2 games, and is up 50¢"),
        ("Biggest turn", ["Bo"], "7,000 in one turn, at Farkle"),
        ("Best comeback", ["Ann"], "Won from 6,000 behind, at Farkle"),
        # Each shot three times for 5¢, so on average they would have come out level.
        ("Luckiest", ["Ann"], "Did 25¢ better than average dice, at Par"),
    ]

    first.ui_post("corrections", night.host, index=2, was="turn 7000", move="turn 6000")
    assert honour(night, "Biggest turn") == (["Ann", "Bo", "Di"], "6,000 in one turn, at Farkle")
    night.act(night.host, "set_stakes", stakes="hidden").raise_for_status()
    assert honour(night, "Champion") == (["Ann"], "Won 2 games")
    assert "¢" not in night.ui("recap").text


def test_in_may_i_the_lowest_score_leads(local):
    night = local.night("Ann", "Bo", "Cy")
    pad(night, "mayi", None, "hand 100 0 20; " + "; ".join(["hand 0 30 25"] * 6))
    assert lines(night)[1:] == [
        ("Biggest turn", ["Bo"], "Went out and left the others 120 points, at May I"),
        ("Best comeback", ["Ann"], "Won from 100 behind, at May I"),
    ]


def test_luck_is_in_the_deals_and_skill_is_the_coachs_verdict_and_bots_get_neither(local):
    night, rules = local.night("Ann", "Bo"), {"contracts": [[2, 0], [2, 0]], "deuces_wild": True}
    settings = {"pace": "instant", "countdown": None}
    table = night.game("mayi", ["Ann", {"bot": "casual"}, "Bo"], rules=rules, settings=settings)
    players = {0: gamenight.bot("mayi", "random", 1), 2: gamenight.bot("mayi", "casual", 1)}

    log = stored_table(table).setup.new_log(["Ann", "Bot", "Bo"], "cents")
    while not log.result().over:
        list(log.replay(stored_table(table).events[len(log.events) :]))
        for seat in [seat for seat in log.to_act() if seat in players][:1]:
            table.move(seat, players[seat].choose(log.view(seat)))
    assert night.ui("recap").json()["judging"]
    record = table.get("record").json()

    deals = [move.split("/") for _, move in record["events"] if move.startswith("deal ")]
    wild = [sum(len(re.findall("JK|2", deal[seat])) for deal in deals) for seat in players]
    average = 2 * 11 * 6 / 54
    assert max(wild) > average
    assert honour(night, "Luckiest") == (
        [name for name, own in zip(("Ann", "Bo"), wild, strict=True) if own == max(wild)],
        f"Was dealt {max(wild)} wild cards, where {average:.1f} is average, at May I",
    )

    replay = Replay(record)
    judged = zip(replay.moments, judge(replay, 0, math.inf), strict=True)
    bos = [verdict for moment, verdict in judged if moment.seat == 2 and verdict.best]
    good = sum(not verdict.slip for verdict in bos)
    words = f"As good as the coach in {good} of {len(bos)} decisions"
    assert honour(night, "Played best") == (["Bo"], words)
