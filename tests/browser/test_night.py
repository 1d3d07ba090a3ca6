"""A night on phones: joining it, starting games, coming and going, and settling up."""

import re

from playwright.sync_api import expect

from tests.browser.access import faults_on, focus, key
from tests.browser.helpers import Table, button, scrolls_sideways, standings, token_of
from tests.browser.nights import (
    ask_to_join,
    choose,
    expect_at,
    join_night,
    open_night,
    person,
    phone_at,
    rows,
    start,
    tick,
    under_way,
)
from tests.serving import wait_for


def keep_score(server, page, code, entries):
    """The pads' own tests tap their entries in. Here they are sent with the phone's token."""
    pad = Table(server, None, code, token_of(page))
    wait_for(lambda: pad.snapshot()["status"] == "playing")
    for move in entries:
        pad.play(None, move)


def back_to_the_night(page):
    standings(page).get_by_role("link", name="Our night").click()


def names(page):
    return rows(page, "People").locator("strong")


def test_a_night_of_three_games_is_settled_to_the_cent(server, devices):
    ann, bo = devices.phone(), devices.phone()
    bo.goto(open_night(ann))
    expect(ann.get_by_role("img", name="QR code of this night's link")).to_be_visible()
    join_night(bo, "Bo")
    expect(rows(ann, "People")).to_have_count(2)
    ann.get_by_label("Someone with no phone").fill("Gran")
    button(ann, "Add").click()
    expect(rows(bo, "People")).to_have_count(3)

    # Antes of 25¢: Ann +50, Bo -25, Gran -25.
    code = start(ann, "Farkle", "Keep score")
    expect_at(bo, code)
    keep_score(server, ann, code, ["first 0", "turn 10000", "turn 0", "turn 0"])
    back_to_the_night(ann)

    # Ann is 4 short at 7¢, and pays each of the others 28¢. Every other turn is par.
    code = start(ann, "Par", "Keep score", rules={"Times round": 1})
    expect_at(bo, code)
    keep_score(server, ann, code, ["first 0", "turn 7 20", "turn 1 24", "turn 1 24"])
    back_to_the_night(ann)

    # Ann sits out, and Gran wins Bo's ante.
    code = start(ann, "Farkle", "Keep score", without=["Ann"])
    expect_at(bo, code)
    button(ann, "Open the pad").click()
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


def test_a_childrens_night_plays_for_points(server, devices):
    night = server.night("Ann", "Bo", stakes="hidden")
    ann, bo = phone_at(devices, night, "Ann"), phone_at(devices, night, "Bo")
    expect(rows(bo, "People")).to_have_count(2)
    code = start(ann, "Par", "Keep score")
    keep_score(server, ann, code, ["first 0", "turn 50 20"])
    for phone in (ann, bo, devices.phone(path=f"/t/{code}")):
        expect(phone.locator("main")).to_contain_text("200 points")
        expect(phone.locator("body")).not_to_contain_text(re.compile(r"[¢$]"))


def test_hidden_stakes_leave_the_ante_in_the_rules(server, devices):
    night = server.night("Ann", "Bo", stakes="hidden")
    ann = phone_at(devices, night, "Ann")
    expect(ann.get_by_text("no money is shown or counted. The rules are untouched")).to_be_visible()
    code = start(ann, "Farkle", "Keep score", rules={"Play to": 5000})
    keep_score(server, ann, code, ["first 0", "turn 5000", "turn 0"])
    back_to_the_night(ann)
    expect(rows(ann, "Ledger")).to_have_text(["Ann1 game1 win", "Bo1 game0 wins"])
    expect(button(ann, "Settle up")).to_have_count(0)
    ann.get_by_role("radio", name="Cents").click()
    expect(rows(ann, "Ledger")).to_have_text(["Ann1 game, 1 win+25¢", "Bo1 game, 0 wins−25¢"])


def test_a_finished_game_becomes_the_first_of_a_night(server, devices):
    table = server.table("par", ["Ann", "Bo"], {"circuits": 1})
    while not table.step()["result"]["over"]:
        pass
    ann, bo = devices.phone(table, [0], host=True), devices.phone(table, [1])
    standings(ann).get_by_role("link", name="Start a night").click()
    button(ann, "Start the night").click()
    expect(rows(ann, "Ledger")).to_have_count(2)
    code = start(ann, "May I")
    for phone in (ann, bo):
        expect_at(phone, code)
        expect(button(phone, "Sheet")).to_be_visible()
        expect(phone.get_by_role("banner")).not_to_contain_text("Watching")


def test_a_second_game_pulls_nobody_out_of_the_first(server, devices):
    night = server.night("Ann", "Bo", "Cy", "Di")
    ann, bo, di = (phone_at(devices, night, name) for name in ("Ann", "Bo", "Di"))
    for phone in (bo, di):
        expect(rows(phone, "People")).to_have_count(4)
    cards = start(ann, "May I", without=["Ann", "Di"])
    expect_at(bo, cards)
    button(under_way(di, "May I"), "Watch").click()
    expect_at(di, cards)

    picking = choose(ann, "Farkle")
    expect(tick(picking, "Bo")).to_be_disabled()
    expect(picking).to_contain_text("2 players")
    button(picking, "Start").dblclick()
    expect(ann).to_have_url(re.compile(r"/t/\w+$"))
    expect_at(di, ann.url[-5:])
    expect_at(bo, cards)
    assert [game["game"] for game in night.summary()["games"]] == ["mayi", "farkle"]


def test_a_television_runs_the_night_without_playing(server, devices):
    night = server.night(None, "Bo", "Cy", "Di")
    night.act(night.host, "add_name", name="Gran").raise_for_status()
    tv = devices.laptop(path=f"/n/{night.code}", token=night.host)
    di = phone_at(devices, night, "Di")
    expect(rows(di, "People")).to_have_count(4)

    picking = choose(tv, "Farkle", "Keep score")
    for name in ("Di", "Gran"):
        tick(picking, name).uncheck()
    picking.get_by_label("Who keeps the score").select_option("Di")
    button(picking, "Start").click()
    expect(di).to_have_url(re.compile(r"/t/\w+$"))
    expect(person(tv, "Di")).to_contain_text("Keeping score")

    button(choose(tv, "Par"), "Seats and bots").click()
    expect(tv.get_by_role("list", name="Seats")).to_contain_text("Gran")
    tv.go_back()
    button(under_way(tv, "Par"), "Clear away").click()
    button(tv, "Yes, clear it away").click()
    expect(person(tv, "Gran")).to_contain_text("Free")

    night.game("par", ["Gran", None], start=False)
    button(under_way(tv, "Par"), "Start with bots").click()
    expect(person(tv, "Gran")).to_contain_text("At Par")
    expect(button(under_way(tv, "Par"), "Go to your table")).to_be_visible()
    button(under_way(tv, "Farkle"), "Abandon").click()
    button(tv, "Yes, abandon it").click()
    expect(rows(tv, "Played")).to_have_text(["Farkle score pad Abandoned"])
    expect(rows(tv, "Ledger")).to_have_count(0)


def test_people_share_a_phone_are_renamed_go_home_and_come_back(server, devices):
    night = server.night("Ann")
    ann, bo = phone_at(devices, night, "Ann"), phone_at(devices, night)
    join_night(bo, "Bo")
    button(bo, "Add someone on this phone").click()
    ask_to_join(bo, "Si", "Their name")
    person(bo, "Si").click()
    bo.get_by_label("Name", exact=True).fill("Cy")
    button(bo, "Rename").click()
    expect(person(ann, "Cy")).to_contain_text("Shares with Bo")

    person(ann, "Ann").click()
    button(ann, "Move down").click()
    expect(names(bo)).to_have_text(["Bo", "Ann", "Cy"])
    button(ann, "Close").click()
    person(ann, "Cy").click()
    button(ann, "Send home").click()
    person(bo, "Bo").click()
    button(bo, "Go home").click()
    expect(ann.get_by_text("1 here, 1 free")).to_be_visible()
    button(bo, "Come back as Bo").click()
    expect(person(ann, "Bo")).to_contain_text("Free")
    expect(person(ann, "Cy")).to_contain_text("Gone home")

    later = server.night("Ann")
    bo.goto(f"/n/{later.code}")
    button(bo, "Join as Bo").click()
    expect(bo.get_by_text("You are in, Bo.")).to_be_visible()
    assert later.ids["Bo"] == night.ids["Bo"]


def test_a_namesake_gets_neither_the_seat_nor_the_winnings(server, devices):
    night = server.night("Bo", "Ann")
    night.won_by_first("Ann", "Bo")
    lobby = night.game("farkle", ["Bo", None], start=False)
    ann, other = phone_at(devices, night, "Ann"), devices.phone(path=f"/t/{lobby.code}")
    ask_to_join(other, "ann")
    expect(names(ann)).to_have_text(["Bo", "Ann", "ann 2"])
    other.goto(f"/n/{night.code}")
    person(other, "ann 2").click()
    other.get_by_label("Name", exact=True).fill("Zed")
    button(other, "Rename").click()
    expect(names(ann)).to_have_text(["Bo", "Ann", "Zed"])
    expect(person(ann, "Ann")).to_contain_text("You")
    expect(rows(ann, "Ledger")).to_have_text(["Ann1 game, 1 win+25¢", "Bo1 game, 0 wins−25¢"])


def test_a_name_is_taken_however_it_is_typed(server, devices):
    devices.allow_error("status of 40[09]")
    night = server.night("Ann", "D'Arcy", "Jos\u00e9")
    page = phone_at(devices, night)
    for typed, name in (("ann", "Ann"), ("D\u2019Arcy", "D'Arcy"), ("Jose\u0301", "Jos\u00e9")):
        ask_to_join(page, typed)
        expect(page.get_by_text(f"{name} is already here")).to_be_visible()
        expect(button(page, "That is me: move me to this phone")).to_be_visible()
    ask_to_join(page, "\u200b")
    expect(page.get_by_text("A name cannot be blank")).to_be_visible()
    expect(rows(page, "People")).to_have_count(3)
    join_night(page, "W" * 20)
    assert not scrolls_sideways(page)


def test_a_guest_who_takes_over_cannot_change_the_past(server, devices):
    devices.allow_error("status of 403")
    night = server.night("Ann", "Bo")
    pad = night.won_by_first("Ann", "Bo")
    bo = phone_at(devices, night, "Bo")
    button(bo, "Take over as host").click(timeout=40_000)
    bo.get_by_role("radio", name="Hidden").click()
    expect(bo.get_by_text("only the first host or the household")).to_be_visible()
    expect(bo.get_by_role("radio", name="Cents")).to_be_checked()
    for name, may in (("Bo", 0), ("Ann", 1)):
        page = devices.phone(path=f"/history/games/{pad.code}", token=night.tokens[name])
        expect(page.get_by_text("Ann won.")).to_be_visible()
        expect(button(page, "Delete this game")).to_have_count(may)


def test_an_empty_night_is_deleted_from_its_page(server, devices):
    night = server.night("Ann", "Bo")
    ann, bo = phone_at(devices, night, "Ann"), phone_at(devices, night, "Bo")
    expect(rows(bo, "People")).to_have_count(2)
    expect(button(bo, "Delete this night")).to_have_count(0)
    button(ann, "Delete this night").click()
    button(ann, "Yes, delete it").click()
    expect(ann.get_by_role("link", name="Start a night")).to_be_visible()
    expect(ann.get_by_role("link", name="Back to our night")).to_have_count(0)
    expect(bo.get_by_text("This night has been deleted.")).to_be_visible()


def test_a_busy_night_passes_axe_and_is_run_by_keyboard(server, devices):
    night = server.night("Ann", "Bo", "Cy", "Di", "W" * 40)
    night.won_by_first("Bo", "W" * 40)
    night.game("mayi", ["Bo", "Cy"])
    night.act(night.host, "go_home", person=night.ids["Di"]).raise_for_status()
    stranger, ann = phone_at(devices, night), phone_at(devices, night, "Ann")
    expect(rows(stranger, "People")).to_have_count(5)
    faults = faults_on(stranger, "night-join")
    expect(rows(ann, "People")).to_have_count(5)
    faults += faults_on(ann, "night-busy")
    for opener in ("Abandon", "Settle up", "Ann", "Add someone", "Keep score"):
        key(ann, opener)
        expect(ann.get_by_role("dialog")).to_be_visible()
        faults += faults_on(ann, f"night-{opener}")
        ann.keyboard.press("Escape")
        assert focus(ann).startswith(opener)
    assert faults == []
    key(ann, "Play")
    key(ann, "Start")
    expect(ann).to_have_url(re.compile(r"/t/\w+$"))
