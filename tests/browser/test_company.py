"""Nobody stuck: absence, undo, chat, the turn's signals, and seeds."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import faults_on
from tests.browser.hearing import heard, listen
from tests.browser.helpers import button, code_of, from_menu, scrolls_sideways, standings
from tests.serving import wait_for

FOUR = ["Ann", "Bo", "Cy", "Di"]


@pytest.fixture(scope="module", autouse=True)
def deserted(server):
    """Made first and used last, so that its host's 20 seconds of grace pass during other tests."""
    return server.table("farkle", FOUR[:2])


def expect_fair(page):
    from_menu(page, "Fair play")
    expect(page.get_by_role("dialog")).to_contain_text("this device saw before play")
    expect(page.get_by_role("dialog")).to_contain_text("seed is in the mix")


def test_play_now_sees_the_commitment_and_then_gives_a_seed(devices):
    page = devices.phone()
    button(page.get_by_role("listitem", name="Farkle", exact=True), "Play now").tap()
    expect_fair(page)
    expect(page.get_by_role("dialog")).to_contain_text("revealed when the game is over")


def test_a_lobby_and_play_again_take_seeds_and_the_end_shows_the_secret(devices, server):
    table = server.table("qualify", FOUR[:2], start=False)
    bo = devices.phone()
    with bo.expect_response("**/actions"):
        bo.evaluate(
            "([key, token]) => localStorage.setItem(key, JSON.stringify({ tokens: [token] }))",
            [f"gamenight.table.{table.code}", table.tokens[1]],
        )
        bo.goto(f"/t/{table.code}")
    expect(bo.get_by_role("main")).to_contain_text(table.snapshot()["commitment"])
    table.start()
    while not table.step()["result"]["over"]:
        pass
    expect_fair(bo)
    secret = server.ask(f"/api/ui/tables/{table.code}/fairness")["secret"]
    expect(bo.get_by_role("dialog")).to_contain_text(secret)
    assert faults_on(bo, "fair-play") == []
    button(bo, "Close").tap()
    button(bo, "Play again").tap()
    button(bo, "Start with 1 bot").tap()
    expect(standings(bo)).to_have_count(0)
    assert code_of(bo) != table.code
    expect_fair(bo)


def test_a_bot_fills_in_and_a_new_phone_gets_the_seat_back(devices, server):
    table = server.table("bridge", FOUR)
    away = table.snapshot()["to_act"][0]
    host = devices.phone(table, [(away + 1) % 4], host=True)
    button(host, "Let a bot play").tap()
    expect(host).to_have_title(re.compile("^Your turn!"))

    new = devices.phone(table)
    button(new, "I was here on another device").tap()
    new.get_by_label(FOUR[away]).check()
    button(new, "Ask to move here").tap()
    button(host, "Refuse").tap()
    expect(new.get_by_role("dialog")).to_contain_text("That was refused")
    new.get_by_label(FOUR[away]).check()
    button(new, "Ask to move here").tap()
    number = new.get_by_role("dialog").locator(".claim-number").inner_text()
    expect(host.locator(".asks")).to_contain_text(number)
    button(host, "Let in").tap()
    expect(new.get_by_role("dialog")).to_have_count(0)
    expect(new.get_by_role("banner")).not_to_contain_text("Watching")
    wait_for(lambda: table.snapshot()["seats"][away]["stand_in"] is None)


def test_undo_chat_and_the_signs_of_ones_turn(devices, server):
    table = server.table("bridge", FOUR)
    seat = table.snapshot()["to_act"][0]
    others = [(seat + step) % 4 for step in (1, 2, 3)]
    me, rest = devices.phone(table, [seat]), devices.phone(table, others)
    listen(me)
    expect(me).to_have_title(re.compile("^Your turn!"))

    def bid_and_take_it_back(checked=False):
        table.step()
        expect(me).not_to_have_title(re.compile("Your turn"))
        from_menu(me, "Undo my last move")
        button(me, "Ask to undo").tap()
        expect(rest.locator(".asks")).to_contain_text(f"{FOUR[seat]} asks to undo")
        if checked:
            assert faults_on(rest, "undo") == []
        button(rest, "Allow").tap()
        expect(me).to_have_title(re.compile("^Your turn!"))

    bid_and_take_it_back(checked=True)
    assert heard(me) == ["chime"]
    button(me, "Menu").tap()
    me.get_by_label("Sound").uncheck()
    me.reload()
    bid_and_take_it_back()

    button(me, "Chat").tap()
    me.get_by_label("Message").fill("<b>Sorry</b>" + "!" * 120)
    button(me, "Send").tap()
    expect(rest.locator(".bubbles")).to_contain_text("<b>Sorry</b>")
    assert not scrolls_sideways(rest)
    button(rest, "Chat").tap()
    assert faults_on(rest, "chat") == []
    button(rest, "Thumbs up").tap()
    expect(me.locator(".bubbles")).to_contain_text("👍")
    assert heard(me) == []


def test_a_player_takes_over_from_a_host_who_has_gone_and_comes_back(devices, deserted):
    table = deserted
    away = table.snapshot()["to_act"][0]
    page = devices.phone(table, [1 - away])
    from_menu(page, "Who is here")
    expect(page.get_by_role("dialog")).to_contain_text("Away")
    expect(button(page, "Let a bot play")).to_have_count(0)
    button(page, "Close").tap()
    button(page, "Take over as host").tap(timeout=60_000)
    button(page, "Let a bot play").tap()
    expect(page).to_have_title(re.compile("^Your turn!"))
    assert table.snapshot(1 - away)["host"]
    from_menu(page, "Export or print")
    expect(page.get_by_role("dialog")).to_contain_text("Only the first host or the household")
    expect(button(page, "Delete this game")).to_have_count(0)

    button(devices.phone(table, host=True), "Be the host again").tap()
    expect(page.get_by_role("dialog")).to_contain_text("is the host again")
    assert not table.snapshot(1 - away)["host"]
