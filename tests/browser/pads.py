"""Score pads made over HTTP, and the taps that every pad shares."""

from playwright.sync_api import expect

from tests.browser.helpers import Table, button


def new_pad(server, game, names, rules=None, entries=()):
    """A started pad. With no entries it asks who is first. Open it with `host=True`."""
    seats = [{"name": name} for name in names]
    body = {"game": game, "mode": "pad", "seats": seats, "rules": rules or {}}
    made = server.ask("/api/tables", body)
    pad = Table(server, game, made["code"], made["host_token"], {None: made["host_token"]})
    pad.start()
    for entry in entries:
        pad.play(None, entry)
    return pad


def entries_of(pad):
    """What the server has taken."""
    return [entry["move"] for entry in pad.server.ask(f"/api/ui/tables/{pad.code}/entries")]


def entry_form(page):
    """The scorekeeper's form for the next entry."""
    return page.get_by_role("region", name="Next entry")


def score_sheet(page):
    return page.get_by_role("region", name="Score sheet")


def type_number(scope, number):
    for digit in str(number):
        scope.locator(".keypad").get_by_role("button", name=digit, exact=True).click()


def open_entry(page, index):
    """Opens an entry for correction, where 0 is `first`. Returns the dialog with its form."""
    button(page, "Edit").click()
    page.locator(f'[data-entry="{index}"]').click()
    dialog = page.get_by_role("dialog", name=f"Entry {index}")
    expect(dialog).to_be_visible()
    return dialog


def needs_scrolling(page):
    """Whether any button of the form lies outside the window, or is hidden in a scrolling box."""
    return entry_form(page).evaluate(
        """form => form.scrollHeight > form.clientHeight + 1
            || [...form.querySelectorAll("button")].some(key => {
                const box = key.getBoundingClientRect();
                return box.bottom > innerHeight || box.right > innerWidth;
            })"""
    )
