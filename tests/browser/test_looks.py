"""Picking an avatar, and finding it again."""

from playwright.sync_api import expect

from tests.browser.access import faults_on
from tests.browser.helpers import button, from_menu
from tests.browser.nights import person, rows

SMALL = {"viewport": {"width": 360, "height": 560}}


def choice(page, name):
    return page.get_by_role("radio", name=name)


def wearing(scope, colour, animal):
    return scope.locator(f".avatar[data-colour={colour}][data-avatar={animal}]")


def test_a_pick_shows_at_the_night_in_the_lobby_and_at_the_table(server, devices):
    night = server.night("Ann", "Bo")
    night.act(night.host, "set_look", person=night.ids["Ann"], look={"avatar": "owl"})
    bo = devices.phone(path=f"/n/{night.code}", token=night.tokens["Bo"], **SMALL)
    button(bo, "Pick an avatar").tap()
    expect(choice(bo, "owl, like Ann")).to_be_visible()
    assert bo.locator(".dialog-body").evaluate("it => it.scrollHeight <= it.clientHeight")
    choice(bo, "fox").check()
    choice(bo, "orange").check()
    expect(bo.get_by_role("dialog")).to_contain_text("Bo the orange fox")
    assert faults_on(bo, "avatar-picker") == []
    button(bo, "Done").tap()
    expect(wearing(person(bo, "Bo"), "orange", "fox")).to_be_visible()

    table = night.game("par", start=False)
    table.act(night.host, "set_new", seat=0, on=True).raise_for_status()
    ann_row, bo_row = (rows(bo, "Seats").nth(seat) for seat in (0, 1))
    expect(ann_row).to_contain_text("new to this game")
    expect(bo_row).not_to_contain_text("new")
    expect(button(bo, "Change Ann's avatar")).to_have_count(0)
    button(bo, "Change Bo's avatar").press("Enter")
    choice(bo, "fox").press("ArrowRight")
    choice(bo, "owl").press("ArrowRight")
    bo.keyboard.press("Escape")
    expect(button(bo, "Change Bo's avatar")).to_be_focused()
    expect(wearing(bo_row, "orange", "cat")).to_be_visible()

    table.act(night.host, "start").raise_for_status()
    from_menu(bo, "Pick an avatar")
    choice(bo, "whale").check()
    button(bo, "Done").tap()
    expect(wearing(rows(bo, "Players"), "orange", "whale")).to_be_visible()


def test_a_scorekeeper_picks_for_those_with_no_phone_and_a_lost_pick_is_put_back(server, devices):
    devices.allow_error("status of 409")
    night = server.night("Ann", "Bo")
    night.act(night.host, "add_name", name="Granny").raise_for_status()
    pad = night.game(mode="pad")
    pad.move(None, "first 0").raise_for_status()
    ann = devices.phone(pad, token=night.host)
    from_menu(ann, "Pick an avatar")
    expect(ann.locator(".look-people .clipped")).to_have_text(["Ann", "Granny"])
    button(ann, "Granny").tap()
    choice(ann, "koala").check()
    choice(ann, "purple").check()
    expect(wearing(ann.locator(".pad-tiles"), "purple", "koala")).to_have_count(1)
    refusal = {"error": "The disk is full."}
    ann.route("**/actions", lambda route: route.fulfill(status=409, json=refusal))
    choice(ann, "pig").click()
    expect(ann.get_by_text("The disk is full.")).to_be_visible()
    expect(choice(ann, "koala")).to_be_checked()
