"""Tapping through a night's page."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import PHONE, button

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}


def open_night(page, stakes="Cents", name="Ann"):
    """From home. Gives the night's address."""
    page.get_by_role("link", name="Start a night").click()
    page.get_by_role("group", name="Stakes").wait_for()
    page.get_by_label("Your name").fill(name)
    page.get_by_role("radio", name=stakes).check()
    button(page, "Start the night").click()
    page.wait_for_url(re.compile(r"/n/[A-Z]{10}$"))
    return page.url


def phone_at(devices, night, name=None):
    """At the page of a night that was made over HTTP, as one of its people or as a stranger."""
    return devices.phone(path=f"/n/{night.code}", token=night.tokens.get(name), **SMALL_PHONE)


def ask_to_join(page, name, label="Your name"):
    page.get_by_label(label).fill(name)
    button(page, "Join").click()


def join_night(page, name):
    ask_to_join(page, name)
    expect(page.get_by_text(f"You are in, {name}.")).to_be_visible()


def rows(page, name):
    return page.get_by_role("list", name=name, exact=True).get_by_role("listitem")


def person(page, name):
    return rows(page, "People").filter(has=page.locator("strong", has_text=re.compile(f"^{name}$")))


def under_way(page, title):
    return page.get_by_role("list", name="Under way").get_by_role("listitem", name=title)


def choose(page, game, how="Play"):
    """Gives the dialog in which the host picks the people."""
    games = page.get_by_role("list", name="Games to start")
    button(games.get_by_role("listitem", name=game, exact=True), how).click()
    return page.get_by_role("dialog", name=f"Who plays {game}?")


def tick(page, name):
    return page.get_by_role("checkbox", name=re.compile(f"^{name}\\b"))


def start(page, game, how="Play", without=(), rules=None):
    """Gives the table's code. `rules` are by their labels, and None is a button's first words."""
    picking = choose(page, game, how)
    for name in without:
        tick(picking, name).uncheck()
    if rules is not None:
        button(picking, "Rules").click()
        form = page.get_by_role("dialog", name="House rules")
        for label, value in rules.items():
            if value is None:
                form.get_by_role("button", name=re.compile(rf"^{label}\b")).press("Enter")
                continue
            field = form.get_by_label(label, exact=True)
            expect(field).to_be_attached()
            if field.is_hidden():
                form.get_by_text("more rules").click()
            field.fill(str(value))
        button(page, "Save rules").click()
    with page.expect_response("**/tables") as made:
        button(picking, "Start").click()
    return made.value.json()["code"]


def expect_at(page, code):
    """At the table or the night that has this code."""
    expect(page).to_have_url(re.compile(f"/[tn]/{code}$"))
