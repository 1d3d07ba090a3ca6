"""A learner who reads nothing, and taps whatever is lit."""

from playwright.sync_api import expect

SMALL_PHONE = {"viewport": {"width": 360, "height": 560}}

# A lesson's pauses are for people. Longer timers are the requests' patience, and stay.
_HURRY = """() => {
    const wait = window.setTimeout;
    window.setTimeout = (then, ms = 0) => wait(then, ms < 4000 ? ms / 100 : ms);
}"""

_LIT = """() => {
    if (document.querySelector(".lesson-recap")) return {over: true};
    const lit = document.querySelector(".lesson [data-pointed]:not([aria-disabled=true])");
    if (!lit || lit.getAnimations({subtree: true}).some(it => it instanceof CSSTransition)) return;
    const box = lit.getBoundingClientRect();
    // A card in a hand shows only a strip of itself.
    const spots = [0.5, 0.15, 0.85].flatMap(across => [0.5, 0.15].map(down =>
        [box.left + box.width * across, box.top + box.height * down]));
    const spot = spots.find(([x, y]) => lit.contains(document.elementFromPoint(x, y)));
    const {step} = document.querySelector(".lesson").dataset;
    return spot && {spot, step: Number(step), focused: lit === document.activeElement};
}"""


def hurry(page):
    page.evaluate(_HURRY)


def lit(page):
    """What is to be tapped next, once it is in sight with nothing over it."""
    return page.wait_for_function(_LIT).json_value()


def follow(page, until=None, keyboard=False, each=lambda step: None):
    """Goes on to the step `until`, or to the closing card."""
    for _ in range(100):
        found = lit(page)
        if found.get("over") or found["step"] == until:
            return
        each(found["step"])
        if keyboard:
            assert found["focused"]
            page.keyboard.press("Enter")
        else:
            page.mouse.click(*found["spot"])
    raise AssertionError(f"The lesson is stuck at step {found['step']}.")


def note(page):
    return page.get_by_role("region", name="The lesson")


def answered(page, words):
    """A wrong tap is answered, for the eye and for a screen reader."""
    expect(note(page)).to_contain_text(words)
    expect(page.get_by_role("status").filter(has_text=words)).to_have_count(1)
