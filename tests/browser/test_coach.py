"""Hints at the table, and the review after it."""

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight.games import GAMES
from tests.browser import mayi_tables
from tests.browser.helpers import button, scrolls_sideways, standings
from tests.browser.saved_tables import table_from
from tests.records import farkle_pad
from tests.support import COACHED, NAMES, bot_game

SHORT = {"farkle": {"target": 2000}, "mayi": {"contracts": [[2, 0]]}}
SOLVING_MS = 120_000


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


@pytest.mark.parametrize("game", COACHED)
def test_a_hint_can_be_played_and_then_goes_away(server, devices, game):
    table = server.table(game, NAMES[: GAMES[game].players[0]], SHORT.get(game))
    before = table.snapshot()
    page = devices.phone(table, seats=before["to_act"][:1])
    button(page, "Hint").click()
    hint = region(page, "Hint")
    expect(hint.locator(".tag")).to_be_visible()
    assert not set("♠♥♦♣") & set(hint.aria_snapshot())
    expect(page.locator(".stage [data-pointed]").first).to_be_in_viewport()
    expect(hint).to_be_in_viewport(ratio=1)
    assert not scrolls_sideways(page)
    button(hint, "Do it").click()
    expect(hint).to_be_hidden()
    assert table.snapshot()["seq"] == before["seq"] + 1


def test_the_host_turns_hints_off(server, devices):
    table = server.table("par", ["Ann", "Bo"])
    page = devices.phone(table, seats=[0], host=True)
    expect(button(page, "Hint")).to_be_visible()
    button(page, "Menu").click()
    button(page, "Table settings").click()
    page.get_by_label("Players may ask for hints").click()
    button(page, "Close").click()
    expect(button(page, "Hint")).to_be_hidden()


def test_a_covered_hand_gets_no_hint(server, devices):
    page = devices.phone(server.table("mayi", ["Ann", "Bo"]), seats=[0, 1])
    expect(button(page, "Hint")).to_be_disabled()


def test_farkle_is_reviewed_with_luck_and_skill(server, devices):
    record = bot_game("farkle", ["random", "casual"], SHORT["farkle"], seed=3).record()
    page = devices.phone(table_from(server, record))
    standings(page).get_by_role("link", name="Review").click()
    row = page.get_by_role("table", name="Luck and skill").get_by_role("row").nth(1)
    expect(row).to_be_visible(timeout=SOLVING_MS)
    cells = row.get_by_role("cell").all_inner_texts()
    *parts, end = (float(cell.replace("\N{MINUS SIGN}", "-")) for cell in cells)
    assert sum(parts) == pytest.approx(end)
    assert not scrolls_sideways(page)

    page.locator(".review-slips button").first.click()
    stepper = region(page, "Step through the game")
    expect(stepper).to_contain_text("Better: ")
    expect(stepper).to_contain_text("Exact")
    slider = stepper.get_by_role("slider")
    following = str(int(slider.input_value()) + 1)
    button(page, "Step forward").click()
    expect(slider).to_have_value(following)


@pytest.mark.parametrize("game", ["qualify", "mayi", "bridge"])
def test_a_replay_draws_the_table_and_opens_no_dialog(server, devices, game):
    record = bot_game(game, ["casual"] * 4, SHORT.get(game), seed=3).record()
    page = devices.laptop()
    page.goto(f"/t/{table_from(server, record, bots={0: 'casual'}).code}/review")
    people_first = record["players"][1:] + record["players"][:1]
    expect(region(page, "Summary").locator("h3")).to_have_text(people_first)
    expect(page.locator(".review-screen .tabletop")).to_be_visible()
    page.get_by_role("slider", name="Move", exact=True).press("End")
    expect(page.locator(".tabletop")).to_have_attribute("data-status", "over")
    button(page, "Step back").click()
    expect(page.locator(".tabletop")).to_have_attribute("data-status", "playing")
    expect(page.locator("dialog")).to_have_count(0)


def test_a_stand_ins_moves_are_not_held_against_the_player(server, devices):
    table = server.table("par", ["Ann", "Bo"], {"circuits": 2})
    table.do(table.host, "hold_seat", seat=1, bot="random")
    del table.tokens[1]
    table.play_out()
    page = devices.laptop(path=f"/t/{table.code}/review")
    expect(region(page, "Ann’s decisions")).to_contain_text("As good as the coach in")
    expect(region(page, "Bo’s decisions")).to_contain_text("Had nothing to decide. This leaves out")
    moments = table.ui("review").json()["moments"]
    at = next(n for n, moment in enumerate(moments) if moment["seat"] == 1)
    page.get_by_role("slider", name="Move", exact=True).fill(str(at))
    expect(page.locator(".review-caption h2")).to_contain_text("A bot, while Bo was away: ")


def test_cards_played_for_a_bot_partner_are_the_persons_decisions(server, devices):
    deal = bot_game("bridge", ["casual"] * 4, seed=3).record()
    match = gamenight.new("bridge", deal["players"], seed=3)
    events = (event for event in deal["events"] if event[0] is not None)
    while not (contract := match.view(0).contract):
        match.play(*next(events))
    dummy = (contract.declarer + 2) % 4
    table = table_from(server, match.record(), bots={contract.declarer: "casual"})
    table.do(table.tokens[dummy], "play_for_bot", seat=dummy, on=True)
    for turn in range(1, 5):
        seat = (contract.declarer + turn) % 4
        seat = dummy if seat == contract.declarer else seat
        table.play(seat, table.snapshot(seat)["legal_moves"][0])
    table.play(None, "stop")

    person, bot = deal["players"][dummy], deal["players"][contract.declarer]
    page = devices.laptop(path=f"/t/{table.code}/review")
    expect(region(page, f"{bot}’s decisions")).to_contain_text("This leaves out")
    moments = table.ui("review").json()["moments"]
    verdicts = []
    while len(verdicts) < len(moments):
        verdicts += table.ui(f"review/verdicts/{len(verdicts)}").json()["verdicts"]
    decided = [it for it, verdict in zip(moments, verdicts, strict=True) if verdict["best"]]
    theirs = [it for it in decided if it["seat"] == dummy or it["by"]]
    expect(region(page, f"{person}’s decisions")).to_contain_text(f" of {len(theirs)}.")
    at = next(n for n, moment in enumerate(moments) if moment["by"])
    page.get_by_role("slider", name="Move", exact=True).fill(str(at))
    expect(page.locator(".review-caption h2")).to_contain_text(f"{person}, playing for {bot}: ")


def test_a_pads_replay_shows_the_entry_that_it_tells(server, devices):
    page = devices.phone()
    page.goto(f"/t/{table_from(server, farkle_pad()).code}/review")
    expect(page.locator(".review-caption")).to_contain_text("Ann got on the board with 10,000")
    expect(page.locator(".review-picture tfoot td")).to_have_text(["10,000", "0"])


def test_may_is_review_names_the_card_that_was_left(server, devices):
    hands = ["7H 7S 7D KH KS 4D 2C", "3H 3S 3D 5H 5S 5D 5C"]
    moves = [(0, "draw"), (1, "pass"), (0, "discard QC"), (1, "draw")]
    moves += [(1, "down 3H 3S 3D / 5H 5S 5D"), (1, "add 5C 1"), (1, "discard 9C")]
    table = mayi_tables.dealt(server, hands, "JK", "QC 9C", moves, {"contracts": [[2, 0]]})
    slips = region(devices.phone(path=f"/t/{table.code}/review"), "Ann’s decisions")
    expect(slips).to_contain_text("Leave the joker, and draw")
    expect(slips).to_contain_text("Better: Take the joker")
