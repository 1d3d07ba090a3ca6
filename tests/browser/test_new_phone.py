"""Moving to a new phone: who is asked, who moves, and what goes with them."""

from playwright.sync_api import expect

from tests.browser.access import faults_on
from tests.browser.helpers import button, code_of, from_menu
from tests.serving import new_device

I_WAS_HERE = "I was here on another device"


def ask_to_move(page, name):
    from_menu(page, I_WAS_HERE)
    page.get_by_label(name).check()
    button(page, "Ask to move here").tap()
    return page.get_by_role("dialog")


def expect_seated(page):
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("banner")).not_to_contain_text("Watching")


def test_a_connected_phone_must_agree_itself_and_the_hosts_role_moves_too(devices, server):
    night = server.night("Ann", "Bo")
    table = night.game("mayi")
    ann, bo = (devices.phone(table, token=night.tokens[name]) for name in ("Ann", "Bo"))
    new = devices.phone(table)
    expect(ask_to_move(new, "Bo")).to_contain_text("Waiting for the old device of Bo")
    expect(ann.locator(".asks")).to_contain_text("still connected")
    expect(button(ann, "Let in")).to_have_count(0)
    assert faults_on(new, "claim") == []
    button(bo, "Stay here").tap()
    expect(new.get_by_role("dialog")).to_contain_text("That was refused")

    new.get_by_label("Ann").check()
    button(new, "Ask to move here").tap()
    number = new.locator(".claim-number").inner_text()
    new.reload()
    expect(new.get_by_role("dialog")).to_contain_text(number)
    button(ann, "Move").tap()
    expect_seated(new)
    expect(ann.get_by_role("banner")).to_contain_text("Watching")
    for page, count in [(new, 1), (ann, 0)]:
        button(page, "Menu").tap()
        expect(button(page, "Abandon the game")).to_have_count(count)


def test_both_people_of_a_dead_shared_phone_move(devices, server):
    night, dead = server.night("Ann"), new_device()
    for name in ("Bo", "Cy"):
        night.join(name, dead)
    table = night.game("mayi")
    ann, new = devices.phone(table, token=night.host), devices.phone(table)
    button(new, I_WAS_HERE).tap()
    new.get_by_label("Bo").check()
    expect(new.get_by_label("Cy")).to_be_checked()
    assert faults_on(new, "claim-who") == []
    button(new, "Ask to move here").tap()
    expect(new.get_by_role("dialog")).to_contain_text("Waiting for Ann to let Bo and Cy in")
    expect(button(new, "Use the household code instead")).to_be_visible()
    button(ann, "Let in").tap()
    for name in ("Bo", "Cy"):
        expect(button(new, f"I am {name}")).to_be_visible()


def test_someone_whose_phone_died_moves_onto_the_hosts(devices, server):
    night = server.night("Ann", "Bo")
    ann = devices.phone(night.game("mayi"), token=night.host)
    from_menu(ann, "Move someone to this device")
    button(ann, "Ask to move here").tap()
    button(ann, "Move here now").tap()
    expect(button(ann, "I am Bo")).to_be_visible()


def test_a_lone_player_is_offered_the_household_code_at_once(devices, household_code):
    devices.allow_error("status of 403")
    old = devices.phone()
    button(old.get_by_role("listitem", name="Par", exact=True), "Play now").tap()
    path = f"/t/{code_of(old)}"
    old.close()
    new = devices.phone(path=path)
    button(new, I_WAS_HERE).tap()
    button(new, "Ask to move here").tap()
    expect(new.get_by_role("dialog")).to_contain_text("Nobody else is here")
    new.get_by_label("Household code").fill("wrong")
    button(new, "Move here").tap()
    expect(new.get_by_role("dialog").locator(".bad")).not_to_be_empty()
    new.get_by_label("Household code").fill(household_code)
    button(new, "Move here").tap()
    expect_seated(new)
