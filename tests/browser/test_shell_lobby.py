"""Inviting, seating and choosing the rules."""

import re

from playwright.sync_api import expect

from tests.browser.access import faults_on
from tests.browser.helpers import button, code_of, join, scrolls_sideways

BOT = {"bot": "casual"}


def seats(page):
    return page.get_by_role("list", name="Seats").get_by_role("listitem")


def test_a_laptop_hosts_for_the_room_without_a_seat(devices, server):
    host = devices.laptop()
    button(host.get_by_role("listitem", name="Farkle"), "With friends").click()
    code = code_of(host)
    link = server.ask(f"/api/ui/tables/{code}/invite")["url"]
    expect(host.get_by_role("link", name=link)).to_be_visible()
    expect(host.get_by_text("gamenight serve --lan")).to_be_visible()
    assert host.get_by_alt_text("QR code").evaluate("qr => qr.decode().then(() => qr.naturalWidth)")

    guest = devices.phone()
    guest.goto(f"/t/{code.lower()}")
    join(guest, "Ann")
    expect(guest.get_by_text("Waiting for the host")).to_be_visible()
    expect(button(guest, "Add a bot")).to_have_count(0)
    button(host, "Add a bot").click()
    host.get_by_label("Level of").select_option("expert")
    expect(seats(guest)).to_contain_text(["Ann", "Expert bot"])
    expect(host.get_by_text("You have no seat, so you will only watch")).to_be_visible()
    button(host, "Start the game").click()
    expect(host.get_by_role("banner")).to_contain_text("Watching")
    expect(button(guest, "Sheet")).to_be_visible()
    expect(guest.get_by_role("banner")).not_to_contain_text("Watching")


def test_a_host_with_a_name_is_seated_and_can_clear_the_table_away(devices):
    host = devices.phone()
    host.get_by_label("Your name").fill("Ann")
    button(host.get_by_role("listitem", name="Farkle"), "With friends").tap()
    expect(button(host, "Rename Ann")).to_be_visible()
    guest = devices.phone(path=f"/t/{code_of(host)}")
    join(guest, "Bo")
    button(host, "Clear this table away").tap()
    button(host, "Clear it away").tap()
    expect(guest.get_by_text("The host cleared that table away.")).to_be_visible()


def test_a_nights_lobby_seats_free_people_and_sends_them_back_if_it_is_cleared(devices, server):
    night = server.night("Ann", "Bo", "Cy", "Di")
    lobby = night.game("farkle", ["Ann", None], start=False)
    other = night.game("par", ["Di", BOT])
    ann, bo = (devices.phone(lobby, token=night.tokens[name]) for name in ("Ann", "Bo"))
    cy = devices.phone(other, token=night.tokens["Cy"])
    expect(cy.get_by_role("link", name="Back to the night")).to_be_visible()
    expect(button(ann, "Seat Cy")).to_be_visible()
    expect(button(ann, "Seat Di")).to_have_count(0)
    assert faults_on(ann, "night-lobby") == []
    button(bo, "Sit down as Bo").tap()
    expect(seats(ann)).to_contain_text(["Ann", "Bo"])
    button(ann, "Seat Cy").tap()
    expect(button(cy, "Rename Cy")).to_be_visible()

    cy.go_back()
    button(cy, "Go to my game").tap()
    expect(button(cy, "Rename Cy")).to_be_visible()
    button(ann, "Clear this table away").tap()
    button(ann, "Clear it away").tap()
    for page in (ann, bo, cy):
        expect(page).to_have_url(f"/n/{night.code}")
        expect(page.get_by_text("The host cleared that table away.")).to_be_visible()


def test_hidden_stakes_show_no_ante_and_the_rules_form_leaves_it_alone(devices, server):
    night = server.night("Ann", "Bo", stakes="hidden")
    table = night.game("farkle", start=False, rules={"ante": 40})
    page = devices.phone(table, token=night.host)
    button(page, "Change the rules").tap()
    button(page, "Boxed").tap()
    expect(page.locator("body")).not_to_contain_text(re.compile(r"\bante\b", re.I))
    button(page, "Save rules").tap()
    expect(page.get_by_role("region", name="How we play")).to_contain_text("Boxed rules.")
    assert table.look()["rules"]["ante"] == 40
    button(page, "Start the game").tap()
    expect(page.locator(".tabletop-facts")).to_contain_text("Playing to")
    expect(page.locator("body")).not_to_contain_text(re.compile(r"\bpot\b|¢", re.I))


def test_house_rules_are_changed_in_a_form_and_told_to_everyone(devices, server):
    table = server.table("farkle", ["Ann", "Bo"], start=False)
    farkle = next(game for game in server.ask("/api/ui/games") if game["name"] == "farkle")
    titles = {option["key"]: option["title"] for option in farkle["options"]}
    host, guest = devices.phone(table, [0], host=True), devices.phone(table, [1])
    button(host, "Change the rules").tap()
    in_order = dict.fromkeys([*farkle["main_options"], *titles])
    labels = [*(titles[key] for key in in_order), "Name these rules"]
    expect(host.get_by_role("dialog").locator("label")).to_have_text(labels)
    button(host, "Boxed").tap()
    entry = host.get_by_label(titles["entry"], exact=True)
    expect(entry).to_have_value("500")
    entry.fill("750")
    host.get_by_text("more rules").tap()
    host.get_by_label(titles["must_roll_hot_dice"], exact=True).check()
    host.get_by_label(titles["first_by"], exact=True).select_option("roll")

    # An update from the table must leave the draft alone.
    server.ask(f"/api/ui/tables/{table.code}/join", {"name": "Cy"})
    expect(host.locator(".seat-row")).to_have_count(3)
    button(host, "Save rules").tap()
    told = guest.get_by_role("region", name="How we play")
    expect(told).to_contain_text("Boxed rules, except")
    expect(told).to_contain_text(f"{titles['entry']}: 750")
    changes = {"entry": 750, "must_roll_hot_dice": True, "first_by": "roll"}
    assert table.snapshot()["rules"] == farkle["presets"]["boxed"] | changes
    button(guest, "Rules").tap()
    expect(guest.get_by_role("dialog")).to_contain_text("750")


def test_rules_that_clash_are_refused_in_the_form_and_nothing_is_lost(devices, server):
    devices.allow_error("status of 4")
    table = server.table("par", ["Ann", BOT], start=False)
    page = devices.phone(table, [0], host=True)
    button(page, "Change the rules").tap()
    least_bet = page.get_by_label("Smallest bet")
    least_bet.fill("500")
    button(page, "Save rules").tap()
    expect(page.get_by_role("dialog").locator(".bad")).to_contain_text("“House limit”")
    expect(least_bet).to_have_value("500")
    assert table.snapshot()["rules"]["min_bet"] == 1


def test_seats_are_shared_renamed_moved_and_given_up(devices, server):
    table = server.table("farkle", ["Ann", None], start=False)
    host, guest = devices.phone(table, [0], host=True), devices.phone(table)
    join(guest, "Bo")
    button(guest, "Share this device").tap()
    guest.get_by_label("Their name").fill("Cy")
    button(guest, "Add").tap()
    button(host, "Move Cy up").tap()
    expect(seats(guest)).to_contain_text(["Ann", "Cy", "Bo"])
    button(guest, "Rename Cy").tap()
    guest.get_by_label("New name").fill("Cyril the Unhurried")
    button(guest, "Save").tap()
    expect(seats(host)).to_contain_text(["Ann", "Cyril the Unhurried", "Bo"])
    assert not scrolls_sideways(host)
    button(guest, "Remove Bo").tap()
    expect(seats(host)).not_to_contain_text(["Bo"])
    button(host, "Remove Cyril the Unhurried").tap()
    expect(guest.get_by_label("Your name")).to_have_value("Bo")
    join(guest, "Di")
    expect(button(guest, "Rename Di")).to_be_visible()


def test_a_name_stays_text(devices, server):
    name = "<b>Ann</b>"
    table = server.table("farkle", [None, BOT], start=False)
    page = devices.phone(table, host=True)
    join(page, name)
    button(page, "Start the game").tap()
    button(page, "Sheet").tap()
    expect(page.get_by_role("columnheader", name=name)).to_be_visible()
    expect(page.locator("b", has_text="Ann")).to_have_count(0)
