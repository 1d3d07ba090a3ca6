"""The whole evening: nine phones, two tables at once, twice over, and one ledger."""

import re
from collections import Counter

import msgspec
from playwright.sync_api import expect

import gamenight
from gamenight.games.farkle.view import FarkleView
from gamenight.games.mayi.view import MayIView
from tests.browser.helpers import Table, button, standings, token_of
from tests.browser.nights import (
    SMALL_PHONE,
    ask_to_join,
    choose,
    expect_at,
    join_night,
    open_night,
    person,
    rows,
    start,
    tick,
    under_way,
)
from tests.serving import wait_for

NINE = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
VIEWS = {"farkle": FarkleView, "mayi": MayIView}
ONE_SHORT_HAND = {
    "Cards dealt": 3,
    "Buys": 0,
    **{f"{tap} {n}": None for n in range(7, 1, -1) for tap in ("Hand", "Remove hand")},
    "Hand 1": None,
    "Remove set 1": None,
}
SHORT_RACE = {"Play to": 500, "To get on the board": 0}
# The server waits this long before it lets anyone take over.
HOST_AWAY_MS = 20_000


class Game:
    """A table whose moves are chosen by a seeded bot, and sent with its people's own tokens."""

    def __init__(self, server, phones, game, code):
        self.table, self.phones = Table(server, game, code, None), phones
        self.bot, self.view = gamenight.bot(game, "casual", seed=9), VIEWS[game]
        wait_for(lambda: self.table.snapshot()["status"] == "playing")
        self.names = [seat["name"] for seat in self.table.snapshot()["seats"]]
        self.find_phones()

    def find_phones(self):
        self.table.tokens = {n: token_of(self.phones[name]) for n, name in enumerate(self.names)}

    def expect_everyone_here(self):
        for name in self.names:
            expect_at(self.phones[name], self.table.code)

    def step(self):
        """Gives whether there was a move to make."""
        if not (to_act := self.table.snapshot()["to_act"]):
            return False
        seen = self.table.snapshot(to_act[0])
        if seen["legal_moves"]:
            move = self.bot.choose(msgspec.convert(seen["view"], self.view))
            self.table.move(to_act[0], move, window=seen["window"]).raise_for_status()
            # Nine pages on one computer would otherwise fall ever further behind the moves.
            mover = self.phones[self.names[to_act[0]]].locator(".tabletop")
            expect(mover).not_to_have_attribute("data-seq", str(seen["seq"]))
        return True

    def money(self):
        result = self.table.snapshot()["result"]
        assert result["over"]
        return dict(zip(self.names, result["money"], strict=True))


def play_together(*games):
    while any([game.step() for game in games]):  # noqa: C419 (each takes its turn)
        pass


def to_the_night(page):
    standings(page).get_by_role("link", name="Our night").click()


def cents_in(text):
    sign, dollars, cents = re.search(r"(\N{MINUS SIGN})?(?:\$(\d+)\.)?(\d+)¢?$", text).groups()
    return (int(dollars or 0) * 100 + int(cents)) * (-1 if sign else 1)


def test_nine_people_play_two_tables_twice_and_settle_to_the_cent(server, devices):
    devices.allow_error("status of 409")
    phones = {"Ann": devices.phone(**SMALL_PHONE)}
    ann, night = phones["Ann"], open_night(phones["Ann"])
    for name in NINE[1:]:
        phones[name] = devices.phone(path=night, **SMALL_PHONE)
        join_night(phones[name], name)
    expect(rows(ann, "People")).to_have_count(9)

    # Six play May I. The host is not among them, so stays to start Farkle for the other three.
    expect(choose(ann, "May I")).to_contain_text("May I seats 8. Untick 1.")
    button(ann, "Close").click()
    code = start(ann, "May I", without=NINE[:3], rules=ONE_SHORT_HAND)
    cards = Game(server, phones, "mayi", code)
    assert cards.names == NINE[3:]
    cards.expect_everyone_here()
    cards.step()
    for name in NINE[:3]:
        expect(person(phones[name], "Di")).to_contain_text("At May I")
        expect(under_way(phones[name], "May I")).to_contain_text("Di, Ed, Flo, Gus, Hal and Ivy")
    expect(tick(choose(ann, "Farkle"), "Di")).to_be_disabled()
    button(ann, "Close").click()
    dice = Game(server, phones, "farkle", start(ann, "Farkle", rules=SHORT_RACE))
    assert dice.names == NINE[:3]
    dice.expect_everyone_here()
    cards.expect_everyone_here()
    play_together(cards, dice)
    button(phones["Ivy"], "See who won").click()
    for game in (cards, dice):
        expect(standings(phones[game.names[-1]])).to_be_visible()
        game.expect_everyone_here()

    # They regroup. Each phone follows from the game that has just ended, and the rules are kept.
    to_the_night(ann)
    code = start(ann, "Farkle", without=["Ann", "Bo", "Di", "Ed"])
    more_dice = Game(server, phones, "farkle", code)
    more_dice.expect_everyone_here()
    expect_at(phones["Bo"], dice.table.code)
    expect_at(phones["Di"], cards.table.code)
    more_cards = Game(server, phones, "mayi", start(ann, "May I"))
    assert more_cards.names == ["Ann", "Bo", "Di", "Ed"]
    more_cards.expect_everyone_here()
    more_dice.expect_everyone_here()

    # Di's phone dies with her cards on it. The host lets the new one in without leaving the table.
    dead = token_of(phones["Di"])
    phones["Di"].close()
    di = phones["Di"] = devices.phone(path=night, **SMALL_PHONE)
    ask_to_join(di, "di")
    button(di, "That is me: move me to this phone").click()
    tick(di, "Di").check()
    button(di, "Ask to move here").click()
    expect(ann.locator(".ask")).to_contain_text(di.locator(".claim-number").inner_text())
    button(ann, "Let in").click()
    more_cards.expect_everyone_here()
    more_cards.find_phones()
    assert more_cards.table.get(token=dead).status_code == 401
    play_together(more_cards)
    bo = phones["Bo"]

    # The host leaves while Farkle plays on. Bo takes over, and she takes the role back.
    ann.goto("about:blank")
    play_together(more_dice)
    button(bo, "See who won").click()
    to_the_night(bo)
    expect(rows(bo, "Games to start")).to_have_count(0)
    button(bo, "Take over as host").click(timeout=2 * HOST_AWAY_MS)
    expect(rows(bo, "Games to start").first).to_be_visible()
    ann.goto(night)
    expect(person(ann, "Bo")).to_contain_text("Host")
    button(ann, "Be the host again").click()
    expect(rows(bo, "Games to start")).to_have_count(0)
    expect(rows(bo, "Notes")).to_have_text(
        ["Ann is the host again.", "Bo is now the host.", "Di moved to a new device."]
    )

    won = Counter()
    for game in (cards, dice, more_cards, more_dice):
        won.update(game.money())
    assert sum(won.values()) == 0
    assert any(won.values())
    button(di, "See who won").click()
    to_the_night(di)
    for page in (ann, bo, di):
        expect(rows(page, "Ledger")).to_have_count(9)
        lines = [row.split("\n") for row in rows(page, "Ledger").all_inner_texts()]
        assert {line[0]: cents_in(line[-1]) for line in lines} == dict(won)
        assert all(line[1].startswith("2 games") for line in lines)
        button(page, "Settle up").click()
        expect(rows(page, "Payments").first).to_be_visible()
        owed = won.copy()
        for payment in rows(page, "Payments").all_inner_texts():
            payer, _, payee, amount = payment.split()
            owed[payer] += cents_in(amount)
            owed[payee] -= cents_in(amount)
        assert not any(owed.values())
