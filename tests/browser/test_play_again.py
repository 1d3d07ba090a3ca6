"""The end of a game, by its rules or by the host, and the way into the next."""

from playwright.sync_api import expect

from tests.browser.access import faults_on
from tests.browser.dice_tables import prompt
from tests.browser.helpers import button, code_of, from_menu, standings

ONE_ROUND = {"circuits": 1}


def test_people_say_whether_they_are_in_and_the_rooms_screen_follows(devices, server):
    names = ["Ann", "Bo", "Cy", "Di"]
    table = server.table("qualify", names, ONE_ROUND)
    ann, bo, cy = (devices.phone(table, [seat]) for seat in range(3))
    room = devices.laptop(table)
    expect(prompt(room)).to_be_visible()
    winner = table.play_out(lambda moves: moves[0])["result"]["winners"][0]
    expect(standings(room).get_by_role("listitem").first).to_contain_text(names[winner])

    button(ann, "Play again").dblclick()
    expect(ann.get_by_text("Waiting to hear from Bo and Cy.")).to_be_visible()
    expect(ann.locator(".start-bar button")).to_have_count(0)
    expect(standings(bo)).to_contain_text("Ann is in for another game.")
    assert faults_on(bo, "rematch") == []
    button(bo, "Count me in").tap()
    button(cy, "Not this time").tap()
    again = table.snapshot()["rematch"]["code"]
    newcomer = devices.phone(path=f"/t/{again}")
    newcomer.get_by_label("Your name").fill("Ed")
    button(newcomer, "Join").tap()
    expect(bo.get_by_role("list", name="Seats")).to_contain_text("Ed")
    button(bo, "Start the game").tap()

    for page in (ann, bo, room):
        expect(prompt(page)).to_be_visible()
        assert code_of(page) == again
    expect(bo.get_by_role("banner")).not_to_contain_text("Watching")
    seated = [seat["name"] for seat in server.ask(f"/api/tables/{again}")["seats"]]
    assert seated == ["Ann", "Bo", "Ed"]
    expect(standings(cy)).to_contain_text("The next game has begun.")


def test_an_abandoned_game_pays_nobody_and_a_lone_player_starts_again_at_once(devices, server):
    table = server.table("farkle", ["Ann", {"bot": "casual"}])
    page = devices.phone(table, [0], host=True)
    from_menu(page, "Abandon the game")
    button(page, "Abandon it").tap()
    expect(standings(page)).to_contain_text("Nobody wins or pays.")
    expect(prompt(page)).to_have_text("The game was abandoned.")
    expect(page.locator("[aria-live]", has_text="abandoned, with no winner")).to_have_count(1)
    expect(page.locator(".winner")).to_have_text("The game was abandoned")
    expect(page.locator(".confetti")).to_have_count(0)
    assert faults_on(page, "abandoned") == []
    button(page, "Play again").tap()
    expect(standings(page)).to_have_count(0)
    expect(prompt(page)).to_be_visible()
    assert code_of(page) != table.code
