"""Every screen passes axe in light and dark, and fits a small phone in large print."""

import pytest
from playwright.sync_api import expect

from tests.browser import bridge_tables, mayi_tables
from tests.browser.access import faults_on
from tests.browser.dice_tables import action, catch_up
from tests.browser.helpers import button, standings
from tests.browser.pads import entry_form, new_pad, open_entry
from tests.browser.test_history import pick
from tests.browser.test_night import open_night
from tests.records import farkle_pad

NAMES = ["Ann", "Bo", "Cy", "Wilhelmina Wood"]
SOLVING_MS = 120_000


@pytest.fixture
def check():
    """Checks a page once `ready` shows on it. The faults of a whole test are told together."""
    faults = []

    def check(name, ready, timeout=None):
        expect(ready.first).to_be_visible(timeout=timeout)
        expect(ready.page.get_by_text("One moment…")).to_have_count(0)
        faults.extend(faults_on(ready.page, name))

    yield check
    assert not faults, "\n".join(faults)


def check_dialog(check, page, name, *buttons):
    for label in buttons:
        button(page, label).click()
    check(name, page.get_by_role("dialog"))
    page.keyboard.press("Escape")


def test_home_lobby_and_night(server, devices, check):
    page = devices.phone()
    check("home", button(page, "Play now"))
    page.goto("/n")
    check("new-night", page.get_by_role("group", name="Stakes"))
    page.goto("/")
    open_night(page)
    check("night", page.get_by_role("listitem", name="Farkle", exact=True))

    table = server.table("mayi", ["Ann", {"bot": "casual"}, None], start=False)
    page = devices.phone(table, [0], host=True)
    check("lobby", page.get_by_role("list", name="Seats"))
    check_dialog(check, page, "rules-form", "Change the rules")
    check_dialog(check, page, "rules", "Rules")


def test_farkle_and_its_dialogs(server, devices, check):
    table = server.table("farkle", NAMES, {"entry": 0, "six_of_a_kind_wins": False})
    now = table.snapshot()
    while not now["view"]["keeps"]:
        now = table.step()
    page = devices.phone(table, range(4), host=True)
    catch_up(page, now)
    page.keyboard.press(str(now["view"]["roll"].index(now["view"]["keeps"][0]["dice"][0]) + 1))
    check("farkle", action(page, "Keep"))
    check_dialog(check, page, "menu", "Menu")
    check_dialog(check, page, "settings", "Menu", "Table settings")
    check_dialog(check, page, "display", "Menu", "Display")
    check("farkle-laptop", devices.laptop(table).locator(".tabletop"))


@pytest.mark.parametrize("game", ["qualify", "par"])
def test_a_betting_game_to_its_review(server, devices, check, game):
    table = server.table(game, NAMES[:2], {"circuits": 1})
    page = devices.phone(table, [0, 1], host=True)
    check(f"{game}-bet", action(page, "Bet"))
    table.step()
    catch_up(page, table.step())
    check(f"{game}-roll", page.locator(".tabletop"))
    if game == "par":
        return
    button(page, "Hint").click()
    check("hint", button(page, "Do it"))
    while table.step()["status"] != "over":
        pass
    check("standings", standings(page))
    check_dialog(check, page, "sheet", "Sheet")
    standings(page).get_by_role("link", name="Review").click()
    check("review", page.get_by_role("heading", name="Costliest decisions"))
    button(page, "Replay").click()
    check("replay", page.locator(".review-screen .tabletop"))


def test_mayi(server, devices, check):
    hands = ["7H 7S 7D 4C 5C JK 7C 6C KD 2D 3H 9S TS JD QC AH 8H", "2H 3S 9D 9C JH QS KH AD 4D"]
    hands[1] += " 2S 3D 8D 8C JS QH KS AC"
    table = mayi_tables.dealt(server, hands, "9H", rules={"contracts": [[1, 1]]})
    page = devices.phone(table, [0])
    check("mayi-offer", action(page, "Draw"))
    action(page, "Take").click()
    action(page, "Go down").click()
    action(page, "Arrange for me").click()
    check("mayi-staging", action(page, "Lay down"))
    action(page, "Lay down").click()
    check("mayi-down", page.locator(".mayi-meld"))

    moves = [(0, "take"), (0, "down 7H 7S 7D"), (0, "discard 9H")]
    rules = {"contracts": [[1, 0], [1, 0]]}
    table = mayi_tables.dealt(server, ["7H 7S 7D", "2H KS JK"], "9H", moves=moves, rules=rules)
    page = devices.phone(table, [0, 1])
    check_dialog(check, page, "mayi-hand-over")
    check("curtain", button(page, "I am Ann"))


def test_a_full_mayi_table(server, devices, check):
    page = devices.phone(server.table("mayi", mayi_tables.NAMES), [0])
    check("mayi-eight", mayi_tables.hand(page))


def test_bridge(server, devices, check):
    table = bridge_tables.dealt(server, bridge_tables.FOUR_HEARTS[:4])
    page = devices.phone(table, [0])
    button(page, "3 diamonds").click()
    check("bridge-auction", action(page, "Bid"))
    for seat, move in [*bridge_tables.FOUR_HEARTS[4:], (1, "play KS")]:
        table.play(seat, move)
    check("bridge-play", bridge_tables.group(page, "Dummy"))
    check("bridge-laptop", devices.laptop(table, [0]).locator(".bridge-dummy"))
    check_dialog(check, page, "bridge-claim", "Claim")
    for seat, move in [(0, "claim 10"), (1, "accept"), (3, "accept")]:
        table.play(seat, move)
    check("bridge-deal-over", page.get_by_role("dialog", name="Deal 1"))


PADS = {
    "qualify": ["turn 5 20"],
    "par": [],
    "farkle": ["turn 1050"],
    "mayi": ["hand 0 75 10 5", "buy 1"],
    "bridge": ["deal 4S N 10"],
    "scorepad": ["round 10 -5 30 0"],
}


@pytest.mark.parametrize("game", PADS)
def test_a_pad(server, devices, check, game):
    page = devices.phone(new_pad(server, game, NAMES, entries=["first 0", *PADS[game]]), host=True)
    check(f"pad-{game}", entry_form(page))
    if game == "mayi":
        button(page.get_by_role("group", name="Who went out?"), "Ann").click()
        check("pad-mayi-count", button(page, "Tap cards"))
    if game == "scorepad":
        button(page, "Adjust").click()
        check("pad-adjust", page.get_by_role("dialog"))
    if game == "farkle":
        check("pad-entry", open_entry(page, 1))
        page.goto("/pad/farkle")
        check("new-pad", page.locator(".new-pad"))


def test_odds(devices, check):
    page = devices.phone()
    page.goto("/odds?game=qualify")
    check("odds", page.get_by_role("figure"))
    page.goto('/odds?game=farkle&rules={"target":2000,"entry":300}')
    check("odds-farkle", page.get_by_role("region", name="When to stop"), SOLVING_MS)


def test_history(devices, check, household_code):
    devices.allow_error("status of 40[13]")
    page = devices.phone()
    page.goto("/history")
    check("history-locked", page.get_by_label("Household code"))
    page.get_by_label("Household code").fill(household_code)
    button(page, "Open").click()
    expect(button(page, "People")).to_be_visible()
    pick(page, farkle_pad(("Axel", "Yara"), turns=(10050, 0)))
    check("history-game", page.get_by_text("Axel won."))
    page.goto("/history")
    check("history", page.get_by_role("link", name="Farkle"))
    button(page, "People").click()
    check("history-people", page.get_by_role("link", name="Axel"))
    page.get_by_role("link", name="Axel").first.click()
    check("history-person", button(page, "Correct the name"))
