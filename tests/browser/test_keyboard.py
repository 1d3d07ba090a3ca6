"""Each game is finished with key presses alone, and is told to a screen reader."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import bridge_tables, mayi_tables
from tests.browser.access import focus, key, key_move, tab_to
from tests.browser.dice_tables import catch_up
from tests.browser.helpers import standings

RANKS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}

LISTEN = """() => {
    window.heard = [];
    const live = "[role=status], [role=log], [aria-live=polite]";
    new MutationObserver(changes => {
        for (const change of changes) {
            const nodes = change.type === "childList" ? change.addedNodes : [change.target];
            for (const node of nodes) {
                const text = node.textContent;
                if (text && node.parentElement?.closest(live)) heard.push(text);
            }
        }
    }).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""


def in_words(card):
    return f"{RANKS.get(card[0], card[0])} of {SUITS[card[1]]}"


def ends_on_the_result(page):
    expect(standings(page).get_by_role("heading")).to_be_focused()
    focus(page)


@pytest.mark.parametrize("game", ["qualify", "par"])
def test_a_betting_game(server, devices, game):
    table = server.table(game, ["Ann", "Bo"], {"circuits": 1})
    page = devices.laptop(table, [0, 1])
    while (now := table.snapshot())["status"] != "over":
        catch_up(page, now)
        key_move(page, "Bet " if now["view"]["phase"] == "bet" else "Roll")
    ends_on_the_result(page)


def test_farkle(server, devices):
    table = server.table("farkle", ["Ann", "Bo"], {"entry": 0, "target": 500})
    page = devices.laptop(table, [0, 1])
    while (now := table.snapshot())["status"] != "over":
        catch_up(page, now)
        view = now["view"]
        if view["phase"] != "keep":
            key_move(page, "Roll")
            continue
        best = view["keeps"][0]
        dice = page.get_by_role("group", name="The roll").get_by_role("button")
        for place, face in enumerate(view["roll"]):
            if face in best["dice"] and dice.nth(place).get_attribute("aria-pressed") == "false":
                page.keyboard.press(str(place + 1))
        key_move(page, "Stop and score" if best["may_stop"] else "Keep")
    ends_on_the_result(page)


def test_mayi(server, devices):
    hands = ["7H 7S 7D 7C", "2H KS 4D 5C"]
    table = mayi_tables.dealt(server, hands, "9H", rules={"contracts": [[1, 0]]})
    page = devices.laptop(table, [0])
    catch_up(page, table.snapshot())
    key_move(page, "Take the 9 of hearts")
    key(page, "Go down")
    for card in ("7H", "7S", "7D"):
        key(page, in_words(card))
        assert " of " in focus(page)
    key_move(page, "Lay down")
    key(page, "7 of clubs")
    key_move(page, "Add to a meld")
    key(page, "9 of hearts")
    key_move(page, "Discard the 9 of hearts")
    key(page, "See who won")
    ends_on_the_result(page)


def test_bridge(server, devices):
    table = bridge_tables.dealt(server)
    page = devices.laptop(table, [0], host=True)
    catch_up(page, table.snapshot())
    key(page, "Level 4")
    key(page, "4 hearts")
    key_move(page, "Bid 4 hearts")
    for seat in (1, 2, 3):
        table.play(seat, "pass")
    while not (now := table.snapshot(0))["view"]["last"]:
        if not now["legal_moves"]:
            table.step()
            continue
        catch_up(page, now)
        focus(page)
        cards = [move[5:] for move in now["legal_moves"] if move.startswith("play ")]
        if len(cards) > 1:
            key(page, in_words(cards[0]))
        key_move(page, in_words(cards[0]))
    key(page, "Next deal")
    expect(page.get_by_role("dialog")).to_have_count(0)
    focus(page)
    key(page, "Menu")
    key(page, "End the game early")
    key(page, "End the rubber")
    expect(standings(page)).to_contain_text("win")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert focus(page) == "Menu"


def test_the_focus_comes_back_from_a_dialog_and_follows_a_new_page(server, devices):
    page = devices.laptop(server.table("farkle", ["Ann", "Bo"]), [0])
    expect(page.locator(".tabletop")).to_be_visible()
    key(page, "Menu")
    key(page, "The story so far")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert focus(page) == "Menu"
    tab_to(page, "Home")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Game Night", level=1)).to_be_focused()


@pytest.fixture
def heard(server, devices):
    """What Cy's screen reader is given, from Ann's draw until Cy's own turn."""
    hands = ["7H 7S KD", "2H QS 4D", "2S 3D 8D"]
    table = mayi_tables.dealt(server, hands, "9H", rules={"contracts": [[1, 0]]})
    page = devices.laptop(table, [2])
    catch_up(page, table.snapshot())
    page.evaluate(LISTEN)
    for seat, move in [(0, "take"), (0, "discard KD"), (1, "take"), (1, "discard QS")]:
        catch_up(page, table.play(seat, move))
    catch_up(page, table.play(0, "may-i"))
    return page.evaluate("heard")


def test_each_event_and_turn_is_announced_once(heard):
    assert len(heard) == len(set(heard))
    assert sum("Bo threw" in line for line in heard) == 1
    turns = [line for line in heard if "Your turn" in line]
    assert turns == ["Your turn: take the queen of spades, or draw."]


def test_the_story_speaks_cards_as_words(heard):
    assert "Bo threw the queen of spades." in heard
    assert not re.search("[♠♥♦♣]", "".join(heard))
