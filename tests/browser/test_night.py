"""A night on phones: one scan, three games, and settling up."""

import json
import re

from playwright.sync_api import expect

from tests.browser.helpers import button, code_of, scrolls_sideways, standings


def open_night(page, stakes="Cents"):
    page.get_by_role("link", name="Start a night").click()
    page.get_by_role("group", name="Stakes").wait_for()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("radio", name=stakes).check()
    button(page, "Start the night").click()
    page.wait_for_url(re.compile(r"/n/[A-Z]{10}$"))
    return page.url


def start(page, game, how):
    button(page.get_by_role("listitem", name=game, exact=True), how).click()
    return code_of(page)


def keep_score(server, page, code, entries):
    """The pads' own tests tap their entries in. Here they are sent with the phone's tokens."""
    kept = json.loads(page.evaluate(f"localStorage['gamenight.table.{code}']"))
    for number, move in enumerate(entries):
        server.ask(
            f"/api/tables/{code}/moves", {"id": number, "move": move}, ",".join(kept["tokens"])
        )


def back_to_the_night(page):
    standings(page).get_by_role("link", name="Our night").click()


def rows(page, name):
    return page.get_by_role("list", name=name, exact=True).get_by_role("listitem")


def test_a_night_of_three_games_is_settled_to_the_cent(server, devices):
    ann, bo = devices.phone(), devices.phone()
    bo.goto(open_night(ann))
    expect(ann.get_by_role("img", name="QR code of this night's link")).to_be_visible()
    bo.get_by_label("Your name").fill("Bo")
    button(bo, "Join").click()
    expect(rows(ann, "People")).to_have_count(2)
    ann.get_by_label("Someone with no phone").fill("Gran")
    button(ann, "Add").click()
    expect(rows(bo, "People")).to_have_count(3)

    # Antes of 25¢: Ann +50, Bo -25, Gran -25.
    code = start(ann, "Farkle", "Keep score")
    bo.wait_for_url(f"**/t/{code}")
    keep_score(server, ann, code, ["first 0", "turn 10000", "turn 0", "turn 0"])
    back_to_the_night(ann)

    # Ann is 4 short at 7¢, and pays each of the others 28¢. Every other turn is par.
    ann.get_by_label("Choose rules, seats and bots first").check()
    button(ann.get_by_role("listitem", name="Par", exact=True), "Keep score").click()
    ann.get_by_role("dialog").get_by_label("Times round").fill("1")
    button(ann, "Save rules").click()
    code = code_of(ann)
    bo.wait_for_url(f"**/t/{code}")
    keep_score(server, ann, code, ["first 0", "turn 7 20", "turn 1 24", "turn 1 24"])
    back_to_the_night(ann)

    # Ann sits out, and Gran wins Bo's ante.
    ann.get_by_label("Ann plays").uncheck()
    code = start(ann, "Farkle", "Keep score")
    bo.wait_for_url(f"**/t/{code}")
    keep_score(server, ann, code, ["first 1", "turn 10000", "turn 0"])

    for phone in (ann, bo):
        back_to_the_night(phone)
        expect(rows(phone, "Ledger")).to_have_text(
            ["Gran3 games, 2 wins+28¢", "Ann2 games, 1 win−6¢", "Bo3 games, 1 win−22¢"]
        )
        assert not scrolls_sideways(phone)
        button(phone, "Settle up").click()
        expect(rows(phone, "Payments")).to_have_text(["Ann pays Gran 6¢", "Bo pays Gran 22¢"])
        expect(phone.get_by_role("dialog")).to_contain_text("It moves no money")


def test_a_childrens_night_plays_for_points_and_follows_an_unfinished_game(server, devices):
    ann, bo = devices.phone(), devices.phone()
    night = open_night(ann, "Hidden")
    bo.goto(night)
    bo.get_by_label("Your name").fill("Bo")
    button(bo, "Join").click()
    expect(rows(ann, "People")).to_have_count(2)
    code = start(ann, "Par", "Keep score")
    keep_score(server, ann, code, ["first 0", "turn 50 20"])
    guest = devices.phone()
    guest.goto(f"/t/{code}")
    for phone in (ann, bo, guest):
        expect(phone.locator("main")).to_contain_text("200 points")
        expect(phone.locator("body")).not_to_contain_text(re.compile(r"[¢$]"))

    ann.goto(night)
    code = start(ann, "Farkle", "Play")
    bo.wait_for_url(f"**/t/{code}")
    expect(button(bo, "Sheet")).to_be_visible()
    expect(bo.get_by_role("banner")).not_to_contain_text("Watching")


def test_a_finished_game_becomes_the_first_of_a_night(server, devices):
    table = server.table("par", ["Ann", "Bo"], {"circuits": 1})
    while not table.step()["result"]["over"]:
        pass
    ann, bo = devices.phone(table, [0], host=True), devices.phone(table, [1])
    standings(ann).get_by_role("link", name="Start a night").click()
    button(ann, "Start the night").click()
    expect(rows(ann, "Ledger")).to_have_count(2)
    code = start(ann, "May I", "Play")
    bo.wait_for_url(f"**/t/{code}")
    assert code != table.code
