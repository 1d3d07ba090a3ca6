"""Checks that hold on any screen, and a player who has only a keyboard."""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
MOST_TABS = 80

RUN_AXE = """async only => {
    const options = {resultTypes: ["violations"], ...(only && {runOnly: only})};
    const {violations} = await axe.run(document, options);
    return violations
        .filter(({impact}) => impact === "serious" || impact === "critical")
        .flatMap(({id, nodes}) => nodes.map(it => `${id} at ${it.target}: ${it.failureSummary}`));
}"""

# axe passes over text on a gradient or a texture. Each has a plain colour under it to judge by.
FLATTEN = """flat => {
    window.flatSheet ??= new CSSStyleSheet();
    flatSheet.replaceSync("* { background-image: none !important }");
    document.adoptedStyleSheets = flat ? [flatSheet] : [];
}"""

CUT_OFF = """() => [...document.querySelectorAll("button, a, input, select, .card, .die")]
    .filter(it => {
        const box = it.getBoundingClientRect();
        if (!box.width || (box.left > -1 && box.right < innerWidth + 1)) return false;
        return !it.closest(".seats, .sheet");
    })
    .map(it => it.outerHTML.slice(0, 120))
    .concat([document.documentElement, ...document.querySelectorAll(".dialog-body, .pad-form")]
        .filter(it => it.scrollWidth > it.clientWidth + 1)
        .map(it => `${it.tagName}.${it.className} scrolls sideways`))"""


def faults_on(page, name):
    """What axe finds in light and in dark, and what large print pushes off the side.

    With GAMENIGHT_SCREENSHOTS naming a folder, it saves a picture in each mode there.
    """

    def show(mode, on):
        page.evaluate("([it, on]) => document.documentElement.toggleAttribute(it, on)", [mode, on])
        if on and (folder := os.environ.get("GAMENIGHT_SCREENSHOTS")):
            page.screenshot(path=f"{folder}/{mode}-{name}.png")

    def axe(only=None):
        page.evaluate(FLATTEN, True)
        found = page.evaluate(RUN_AXE, only)
        page.evaluate(FLATTEN, False)
        return found

    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    faults = [f"{name}: {fault}" for fault in axe()]
    show("data-four-colours", True)
    show("data-dark", True)
    faults += [f"{name}, dark: {it}" for it in axe(["color-contrast", "link-in-text-block"])]
    show("data-dark", False)
    show("data-four-colours", False)
    show("data-large", True)
    faults += [f"{name}, large: {fault}" for fault in page.evaluate(CUT_OFF)]
    show("data-large", False)
    return faults


FOCUS = """() => {
    const it = document.activeElement;
    const box = it.getBoundingClientRect();
    const style = getComputedStyle(it);
    return {
        name: (it.getAttribute("aria-label") ?? it.innerText).replace(/\\s+/g, " "),
        pressable: it.matches("button, a"),
        lost: it === document.body,
        ringed: style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2,
        inSight: box.bottom > 0 && box.top < innerHeight && box.right > 0 && box.left < innerWidth,
    };
}"""


def focus(page):
    """The name of what has the focus, which must be ringed and in sight."""
    found = page.evaluate(FOCUS)
    assert not found["lost"], "The focus was dropped."
    assert found["ringed"], found
    assert found["inSight"], found
    return found["name"]


def tab_to(page, pattern):
    """Presses Tab until a button whose name starts so has the focus."""
    for _ in range(MOST_TABS):
        found = page.evaluate(FOCUS)
        if not found["lost"]:
            focus(page)
            if found["pressable"] and re.match(pattern, found["name"]):
                return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {pattern!r}.")


def key(page, pattern):
    tab_to(page, pattern)
    expect(page.locator(":focus")).to_be_enabled()
    page.keyboard.press("Enter")


def key_move(page, pattern):
    """Presses a button that makes a move, and sees that the focus outlives the update."""

    def is_last_move(reply):
        return reply.url.endswith("/moves") and "keep" not in reply.request.post_data_json["move"]

    with page.expect_response(is_last_move) as answer:
        key(page, pattern)
    assert answer.value.ok
    page.wait_for_function(
        "seq => document.querySelector('.tabletop').dataset.seq >= seq",
        arg=answer.value.json()["seq"],
    )
    focus(page)
