"""The rows shift under a finger, and the second half of its double tap does nothing."""

from functools import partial

from playwright.sync_api import expect

from tests.browser.helpers import button
from tests.browser.nights import person, phone_at, rows

# The tap says when it happened, so that a slow machine cannot make two taps of a double one.
_TAP = """([x, y, time]) => {
    const click = new MouseEvent("click", {bubbles: true, detail: 1, clientX: x, clientY: y});
    Object.defineProperty(click, "timeStamp", {value: time});
    document.elementFromPoint(x, y).dispatchEvent(click);
}"""
_NOTE_REQUESTS = """() => {
    const send = window.fetch;
    window.sent = [];
    window.fetch = (url, request) => (sent.push(request?.method), send(url, request));
}"""


def double_tap(target, shifted):
    """The second half lands once `shifted` has seen the first take effect. Gives what it sent."""
    page = target.page
    target.click(trial=True)
    box = target.bounding_box()
    spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    now = page.evaluate("window.tapsAt = (window.tapsAt ?? 0) + 1e6")
    page.evaluate(_TAP, [*spot, now])
    shifted()
    expect(page.locator("[style*='pointer-events: none']")).to_have_count(0)
    page.evaluate(_NOTE_REQUESTS)
    page.evaluate(_TAP, [*spot, now + 250])
    return page.evaluate("sent.filter(method => method === 'POST')")


def test_removing_moving_and_leaving_in_a_lobby(server, devices):
    table = server.table("farkle", ["Ann", None, "Bo", "Cy", "Di", "Ed", "Flo"], start=False)
    host = devices.laptop(table, [0], host=True)
    sharers = devices.laptop(table, [5, 6])
    for page, name, after in [
        (host, "Remove Open seat", "Ann Bo Cy Di Ed Flo"),
        (host, "Remove Bo", "Ann Cy Di Ed Flo"),
        (host, "Move Di up", "Ann Di Cy Ed Flo"),
        (sharers, "Remove Ed", "Ann Di Cy Flo"),
    ]:
        shifted = partial(expect(rows(page, "Seats").locator("strong")).to_have_text, after.split())
        assert not double_tap(button(page, name), shifted)
        assert [seat["name"] for seat in table.look()["seats"]] == after.split()


def test_moving_up_the_nights_list_and_removing_a_name_from_a_new_pad(server, devices):
    night = server.night("Ann", "Bo", "Cy")
    page = phone_at(devices, night, "Ann")
    person(page, "Cy").click()
    assert not double_tap(button(page, "Move up"), page.get_by_text("(2 of 3)").wait_for)
    assert night.names() == ["Ann", "Cy", "Bo"]

    page.goto("/pad/farkle")
    for name in ("Ann", "Bo", "Cy"):
        page.get_by_label("Name", exact=True).fill(name)
        page.keyboard.press("Enter")
    names = expect(rows(page, "Players").locator("strong"))
    double_tap(button(page, "Remove Ann"), lambda: names.to_have_text(["Bo", "Cy"]))
    names.to_have_text(["Bo", "Cy"])
