"""Whole games of May I and bridge, scored on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import button, scrolls_sideways, standings
from tests.browser.pads import (
    entries_of,
    entry_form,
    needs_scrolling,
    new_pad,
    open_entry,
    type_number,
)

NAMES = ["Ann", "Bo", "Cy", "Di"]


def tap(scope, *names):
    for name in names:
        button(scope, name).click()


def ask(scope, question):
    return scope.get_by_role("group", name=question)


def this_hand(page):
    return page.get_by_role("region", name="The hand")


def score_hand(page, out, *points):
    """The points of the others, in seat order."""
    form = entry_form(page)
    tap(ask(form, "Who went out?"), out)
    assert not needs_scrolling(page)
    for place, own in enumerate(points, 1):
        type_number(form, own)
        tap(form, "Next" if place < len(points) else "Score the hand")


def test_a_game_of_mayi_with_hand_2_corrected_in_hand_4(server, devices):
    pad = new_pad(server, "mayi", NAMES[:3], entries=["first 0"])
    page, follower = devices.phone(pad, host=True), devices.phone(pad)
    form = entry_form(page)
    expect(this_hand(page)).to_contain_text("Ann deals 11 each from 2 decks")
    assert not needs_scrolling(page)

    tap(ask(form, "Who went out?"), "Ann")
    tap(form, "Tap cards", "Joker", "A", "K", "Undo the last card", "7", "7")
    expect(form).to_contain_text("Joker + A + 7 + 7 = 75")
    assert not needs_scrolling(page)
    tap(form, "Next", "10", "Score the hand")
    score_hand(page, "Bo", 20, 45)
    score_hand(page, "Nobody: the cards ran out", 5, 10, 15)
    expect(this_hand(page)).to_contain_text("Hand 4 of 7")

    dialog = open_entry(page, 2)
    tap(dialog, "Cy 45")
    type_number(dialog, 145)
    tap(dialog, "Score the hand")
    expect(this_hand(follower)).to_contain_text("Cy 170")
    page.reload()

    for _ in range(3):
        score_hand(page, "Cy", 30, 5)
    expect(this_hand(follower)).to_contain_text("without a buy")
    score_hand(page, "Ann", 100, 50)
    expect(standings(follower)).to_be_visible()
    assert entries_of(pad)[1:4] == ["hand 0 75 10", "hand 20 0 145", "hand 5 10 15"]
    result = pad.snapshot()["result"]
    assert (result["scores"], result["money"]) == ([115, 200, 220], [25, -35, 10])


def test_mayi_buys_are_followed_and_run_out(server, devices):
    pad = new_pad(server, "mayi", NAMES, entries=["first 0", "buy 1"])
    page, follower = devices.phone(pad, host=True), devices.phone(pad)
    form = entry_form(page)
    button(form, "Bo 2 buys left").dblclick()
    tap(form, "Bo 1 buy left")
    expect(button(form, "Bo 0 buys left")).to_be_disabled()
    expect(this_hand(follower).get_by_role("img", name="0 buys left")).to_have_count(1)
    score_hand(page, "Bo", 5, 5, 5)
    expect(this_hand(follower).get_by_role("img", name="3 buys left")).to_have_count(4)


def test_a_refused_mayi_hand_keeps_what_was_typed(server, devices):
    devices.allow_error(r"status of 4\d\d")
    pad = new_pad(server, "mayi", NAMES[:3], entries=["first 0"])
    page = devices.phone(pad, host=True)
    score_hand(page, "Ann", 37, 110)
    expect(page.get_by_text("No cards add up to 37")).to_be_visible()
    tap(entry_form(page), "Bo 37")
    type_number(entry_form(page), 35)
    tap(entry_form(page), "Score the hand")
    expect(this_hand(page)).to_contain_text("Hand 2 of 7")
    assert entries_of(pad)[1:] == ["hand 0 35 110"]


def test_a_blind_hand_with_a_wild_figure_is_queried_and_changes_only_into_a_hand(server, devices):
    pad = new_pad(server, "mayi", NAMES[:3], {"preset": "shanghai"}, ["first 0"])
    page = devices.phone(pad, host=True)
    form = entry_form(page)
    tap(ask(form, "Who went out?"), "Ann")
    tap(form, "Yes, blind 25 off")
    type_number(form, 995)
    tap(form, "Next")
    type_number(form, 20)
    tap(form, "Score the hand")
    expect(form).to_contain_text("995 for Bo?")
    tap(form, "Yes, score it")
    expect(this_hand(page)).to_contain_text("Ann −25")
    assert entries_of(pad)[1:] == ["hand 0 995 20 blind"]

    dialog = open_entry(page, 1)
    tap(dialog, "Back")
    expect(ask(dialog, "Who went out?")).to_be_visible()
    expect(ask(dialog, "Who bought a card?")).to_have_count(0)
    tap(dialog, "Ann", "No", "Score the hand", "Change it")
    type_number(dialog, 95)
    tap(dialog, "Score the hand")
    expect(this_hand(page)).to_contain_text("Bo 95")
    assert entries_of(pad)[1:] == ["hand 0 95 20"]


def test_a_rubber_with_deal_2_corrected_in_deal_4(server, devices):
    pad = new_pad(server, "bridge", NAMES, {"stake": 10}, ["first 0"])
    page, follower = devices.phone(pad, host=True), devices.phone(pad)
    form, rubber = entry_form(page), follower.get_by_role("region", name="The rubber")
    expect(button(form, "Tap the contract")).to_be_disabled()
    assert not needs_scrolling(page)
    assert not scrolls_sideways(page)

    def score(*keys):
        tap(form, *keys, "Score the deal")
        expect(button(form, "Tap the contract")).to_be_visible()

    score("4", "spades", "North Ann", "One trick more", "Honours N–S 100")
    expect(rubber.get_by_role("columnheader").first).to_contain_text("vulnerable")
    score("2", "hearts", "Doubled", "East Bo", "One trick fewer")
    tap(form, "Passed out")
    expect(page.get_by_role("heading", name="Deal 4: Di deals")).to_be_visible()

    dialog = open_entry(page, 2)
    for key in ("2", "hearts", "Doubled", "East Bo"):
        expect(button(dialog, key)).to_have_attribute("aria-pressed", "true")
    expect(dialog).to_contain_text("Down 1")
    tap(dialog, "One trick more", "Score the deal")
    expect(rubber.get_by_role("columnheader").last).to_contain_text("vulnerable")
    page.reload()

    tap(form, "Honours E–W 100", "no trump")
    expect(form.get_by_role("button", name=re.compile("Honours"), pressed=True)).to_have_count(0)
    tap(form, "3", "South Cy", "Score the deal")
    expect(standings(follower)).to_be_visible()
    assert entries_of(pad)[1:] == [
        "deal 4S N 11 honours NS 100",
        "deal 2HX E 8",
        "deal pass",
        "deal 3NT S 9",
    ]
    result = pad.snapshot()["result"]
    assert (result["scores"], result["money"]) == ([850, 170] * 2, [70, -70] * 2)
