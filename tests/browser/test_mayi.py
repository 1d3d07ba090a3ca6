"""May I at a live table, from fixed deals."""

import re

from playwright.sync_api import expect

from tests.browser.dice_tables import action, catch_up, fits, press, prompt
from tests.browser.helpers import button, standings
from tests.browser.mayi_tables import dealt, hand, held, tap
from tests.browser.moves import catch_socket_moves, moving

HANDS = ["7H 7S 7D 4C 5C JK 7C 6C KD", "2H 3S 9D 9C JH QS KH AD 4D", "2S 3D 8D 8C JS QH KS AH 5D"]
SET_AND_RUN = {"contracts": [[1, 1]]}


def seat(page, number):
    return page.locator(".seat").nth(number)


def test_the_nearest_seat_wins_a_contested_claim(server, devices):
    table = dealt(server, HANDS, "9H", "TS TD", countdown=300)
    ann, bo, cy = (devices.phone(table, seats=[number]) for number in range(3))
    expect(cy.get_by_role("timer")).to_have_text(re.compile(r"^2\d\d$"))
    press(cy, "May I")
    expect(seat(ann, 2)).to_contain_text("May I?")
    press(ann, "Draw")
    expect(prompt(ann)).to_have_text("Cy asked. Waiting for Bo to ask or pass.")
    press(bo, "May I")
    expect(prompt(cy)).to_contain_text("Bo got the 9♥")
    expect(seat(cy, 1)).to_contain_text("2 buys")
    expect(seat(cy, 2)).to_contain_text("3 buys")
    expect(hand(bo)).to_have_count(11)
    assert {"9H", "TS"} <= set(held(bo))


def test_a_late_answer_gets_a_friendly_line_and_buys_nothing(server, devices):
    table = dealt(server, HANDS, "9H")
    cy = devices.phone(table, seats=[2])

    def overtake(route):
        table.play(0, "take")
        table.play(0, "discard KD")
        route.continue_()

    catch_socket_moves(cy)
    cy.route("**/moves", overtake)
    press(cy, "May I")
    expect(cy.locator(".toast[data-tone=friendly]")).to_contain_text("Just too late")
    assert table.snapshot()["view"]["claim"]["askers"] == []


def test_a_finger_already_down_does_not_buy_the_next_discard(server, devices):
    table = dealt(server, HANDS, "9H")
    cy = devices.laptop(table, seats=[2])
    action(cy, "May I").hover()
    cy.mouse.down()
    table.play(0, "take")
    catch_up(cy, table.play(0, "discard KD"))
    expect(action(cy, "May I")).to_be_enabled()
    cy.mouse.up()
    press(cy, "Pass")
    assert table.snapshot()["view"]["claim"]["askers"] == []


def test_melds_are_staged_and_a_joker_is_swapped(server, devices):
    devices.allow_error("status of 4")
    table = dealt(server, HANDS, "9H", moves=[(0, "take")], rules=SET_AND_RUN)
    page = devices.phone(table, seats=[0])
    action(page, "Go down").click()
    tap(page, "7H", "7S", "KD", "4C", "5C", "JK", "7C")
    action(page, "Lay down").click()
    expect(page.get_by_role("alert")).to_contain_text("is not a set")
    button(page, "Take back the king of diamonds").click()
    tap(page, "7D")
    press(page, "Lay down")

    tap(page, "6C")
    action(page, "Discard").click()
    expect(page.get_by_role("dialog")).to_contain_text("It plays on a meld")
    button(page, "Keep it").click()
    page.locator("[data-fits=true]").click()
    low = page.get_by_role("button", name="move the joker to the low end")
    expect(low).to_contain_text("Ann’s run in clubs")
    expect(low.locator(".card")).to_have_count(5)
    expect(low.locator(".card").first).to_have_attribute("data-card", "JK")
    low.click()
    expect(hand(page)).to_have_count(2)
    assert table.snapshot()["view"]["melds"][1]["cards"] == ["JK", "4C", "5C", "6C", "7C"]


def test_an_arranged_hand_and_pass_for_me_survive_a_reload(server, devices):
    table = dealt(server, HANDS, "9H")
    page = devices.phone(table, seats=[1])
    button(page, "Sort by suit").click()
    tap(page, "3S")
    button(page, "Move the card right").click()
    hand(page).last.press("Shift+ArrowLeft")
    page.get_by_label("Pass for me").click()
    expect(action(page, "May I")).to_be_disabled()
    page.reload()
    expect(page.get_by_label("Pass for me")).to_be_checked()
    assert " ".join(held(page)) == "QS 3S 2H JH KH 9C 4D AD 9D"


def test_a_card_is_dragged_to_a_new_place(server, devices):
    table = dealt(server, HANDS, "9H")
    page = devices.laptop(table, seats=[1], reduced_motion="no-preference")
    hand(page).first.drag_to(hand(page).nth(2))
    assert held(page)[:3] == ["3S", "4D", "2H"]
    expect(page.locator(".hand [aria-pressed=true]")).to_have_count(0)


def play_a_step(page, now):
    moves, view = now["legal_moves"], now["view"]
    if view["phase"] == "claim":
        press(page, "Draw" if "draw" in moves else "Pass")
        return
    verb, card, *_ = moves[0].split()
    if verb == "down":
        action(page, "Go down").click()
        action(page, "Arrange for me").click()
        press(page, "Lay down")
        return
    with moving(page):
        tap(page, card)
        action(page, "Discard" if verb == "discard" else "Add").click()
        answers = page.locator("dialog :is(.danger, .mayi-place)")
        if answers.count():
            answers.first.click()
    expect(page.locator(".hand [aria-pressed=true]")).to_have_count(0)


def test_a_whole_game_waits_between_hands_and_the_lowest_score_wins(server, devices):
    hands = ["7H 7S 7D", "2H KS JK"]
    rules = {"contracts": [[1, 0], [1, 0]], "restocks": 0}
    table = dealt(server, hands, "9H", "4D", rules=rules, pace="quick")
    pages = [devices.phone(table, seats=[0]), devices.laptop(table, seats=[1])]

    def step():
        number = table.snapshot()["to_act"][0]
        now = table.snapshot(number)
        catch_up(pages[number], now)
        assert fits(pages[number])
        play_a_step(pages[number], now)

    while not table.snapshot()["view"]["last"]:
        step()
    for number, page in enumerate(pages):
        summary = page.get_by_role("dialog", name="Hand 1: Ann went out")
        expect(summary.get_by_role("listitem").last).to_contain_text("+65")
        expect(summary.get_by_role("listitem").last).to_contain_text("total 65")
        expect(summary.get_by_role("img", name="king of spades")).to_be_visible()
        expect(summary.get_by_role("region", name="Score sheet")).to_contain_text("65")
        expect(summary).to_contain_text("The pot holds 90¢")
        assert table.snapshot()["waiting_for"] == [0, 1][number:]
        with page.expect_response("**/actions"):
            button(page, "Next hand: 1 set").click()

    # The second deal is real and may run long, so only its first turns are played by hand.
    for _ in range(5):
        if table.snapshot()["status"] != "over":
            step()
    while (now := table.snapshot())["status"] != "over":
        moves = table.snapshot(now["to_act"][0])["legal_moves"]
        table.play(now["to_act"][0], moves[-1 if now["view"]["phase"] == "claim" else 0])
    best = now["seats"][now["result"]["scores"].index(min(now["result"]["scores"]))]["name"]
    for page in pages:
        button(page, "See who won").click()
        expect(standings(page).get_by_role("listitem").first).to_contain_text(best)


def test_the_host_edits_the_contracts_and_the_countdown(server, devices):
    table = server.table("mayi", ["Ann", "Bo"], {"contracts": [[2, 0], [1, 1]]}, start=False)
    page = devices.phone(table, seats=[0], host=True)
    page.get_by_label("Time to answer").select_option("No limit")
    button(page, "Change the rules").click()
    for name in ("Hand 1 2 sets", "Remove hand 1", "Add a hand", "Remove set 1", "↑ Earlier"):
        button(page, name).press("Enter")
    for line in ("Run 1", "Buys"):
        button(page.get_by_role("group", name=line, exact=True), "More").click()
    page.get_by_role("group", name="Hand 1").get_by_label("Last card").uncheck()
    button(page, "Save rules").click()
    told = "1 run of 5 (4 buys, no last discard); 1 set and 1 run"
    expect(page.get_by_text(told)).to_be_visible()
    first = {"runs": [5], "buys": 4, "final_discard": False}
    assert table.snapshot()["rules"]["contracts"] == [first, [1, 1]]
    assert table.snapshot()["settings"]["countdown"] is None
