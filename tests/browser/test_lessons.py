import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import faults_on
from tests.browser.helpers import button, code_of
from tests.browser.lessons import SMALL_PHONE, answered, follow, hurry, lit, note


def learner(devices, game):
    page = devices.phone(path=f"/learn/{game}", **SMALL_PHONE)
    hurry(page)
    return page


@pytest.mark.parametrize(
    ("game", "keyboard"),
    [("farkle", True), ("qualify", False), ("par", True), ("mayi", True), ("bridge", True)],
)
def test_a_lesson_can_be_followed_to_a_real_game(devices, server, game, keyboard):
    page, sent = learner(devices, game), []
    page.on("request", lambda request: sent.append(request.method))
    titles = server.ask("/api/ui/lessons")[game]
    for number, title in enumerate(titles):
        if len(titles) > 1:
            button(page, f"Next lesson: {title}" if number else "Start the lesson").press("Enter")
        steps, met = server.ask(f"/api/ui/lessons/{game}/{number}")["steps"], set()

        def meet(at, steps=steps, met=met):
            if at not in met and steps[at]["look"]:
                expect(page.locator("[data-shown]")).to_have_count(len(steps[at]["look"]))
            met.add(at)

        follow(page, keyboard=keyboard, each=meet)
        assert met == set(range(len(steps)))
    # The lesson may have been fetched before anyone was listening, so `sent` may be empty.
    assert set(sent) <= {"GET"}, "A lesson saves nothing, so it cannot reach History."
    button(page, "Play a real game").press("Enter")
    assert server.ask(f"/api/tables/{code_of(page)}")["game"] == game
    assert "POST" in sent


def test_wrong_taps_are_answered_and_change_nothing(devices):
    page = learner(devices, "farkle")
    follow(page, until=1)
    # Grey buttons and dice can be tapped, which Playwright would wait out.
    page.locator("button[data-face='4']").click(force=True)
    answered(page, "Not quite.")
    page.get_by_role("button", name="Stop and score").click(force=True)
    answered(page, "You can’t stop yet.")
    page.locator("button[data-face='1']").click()
    expect(note(page)).to_contain_text("A 1 scores 100")
    page.get_by_role("button", name="Keep").click()
    answered(page, "let’s take both")
    assert faults_on(page, "lesson") == []

    follow(page, until=2)
    page.reload()
    assert lit(page)["step"] == 2
    button(page, "Skip").click()
    page.get_by_role("link", name="Learn by playing").first.click()
    assert lit(page)["step"] == 0


def test_a_lesson_in_the_lobby_tells_the_house_rules_and_gives_way_to_the_game(devices, server):
    table = server.table("qualify", ["Ann", "Bo"], rules={"max_bet": 10}, start=False)
    page = devices.phone(table, seats=[1], **SMALL_PHONE)
    hurry(page)
    page.get_by_role("link", name="Learn Qualify by playing").click()
    expect(page.get_by_role("row").last).to_have_text(re.compile(r"\$1\.00.*10¢"))
    assert faults_on(page, "lesson-differences") == []
    button(page, "Start the lesson").click()
    expect(note(page)).to_contain_text(re.compile("Your table differs.*10¢"))
    expect(page.get_by_role("list", name="Players")).to_contain_text("Bo")
    table.start()
    assert code_of(page) == table.code


def test_a_game_under_way_calls_a_learner_back_for_their_turn(devices, server):
    table = server.table("par", ["Ann", "Bo"])
    (first,) = table.snapshot()["to_act"]
    page = devices.phone(table, seats=[1 - first], path=f"/learn/par?table={table.code}")
    expect(note(page)).to_be_visible()
    call = page.get_by_role("link", name="It is your turn in the real game.")
    expect(call).to_have_count(0)
    while table.snapshot()["to_act"] == [first]:
        table.step()
    call.click()
    assert code_of(page) == table.code
