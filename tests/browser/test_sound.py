"""Dice rattle, cards snap and chips clink, on a device that has asked for less motion."""

from playwright.sync_api import expect

from tests.browser import bridge_tables
from tests.browser.dice_tables import catch_up
from tests.browser.hearing import heard, listen
from tests.browser.helpers import button, from_menu, standings
from tests.browser.pads import new_pad, score_sheet
from tests.browser.saved_tables import table_from


def hear_move(page, table, seat, move):
    catch_up(page, table.play(seat, move))
    return heard(page)


def test_chips_clink_and_dice_rattle_until_the_device_is_muted(server, devices):
    record = {"game": "qualify", "players": ["Ann", "Bo"], "events": [(None, "first 0")]}
    table = table_from(server, record)
    page = devices.phone(table, [1])
    listen(page)
    catch_up(page, table.snapshot())
    assert heard(page) == []
    button(page, "Add 25¢").tap()
    assert heard(page) == ["clink"]
    assert hear_move(page, table, 1, "bet 25") == []
    assert hear_move(page, table, 1, "roll") == ["rattle"]
    page.reload()
    catch_up(page, table.snapshot())
    assert heard(page) == []

    from_menu(page, "Display")
    page.get_by_label("Sound", exact=True).uncheck()
    assert hear_move(page, table, 1, "roll") == []
    page.reload()
    button(page, "Menu").tap()
    expect(page.get_by_label("Sound", exact=True)).not_to_be_checked()
    page.get_by_label("Sound", exact=True).check()
    assert hear_move(page, table, 1, "roll") == ["rattle"]


def test_cards_snap_and_a_turn_chimes_except_while_a_stage_sounds(server, devices):
    table = bridge_tables.dealt(server, bridge_tables.FOUR_HEARTS)
    page = devices.phone(table, [3])
    stage = {"sounds": "false"}

    def relay(socket):
        socket.connect_to_server().on_message(
            lambda text: socket.send(
                text.replace('"stage_sounds":false', f'"stage_sounds":{stage["sounds"]}')
            )
        )

    page.route_web_socket("**/live", relay)
    listen(page)
    catch_up(page, table.snapshot())
    assert hear_move(page, table, 1, "play KS") == ["snap"]
    assert hear_move(page, table, 0, "play 2S") == ["snap", "chime"]
    stage["sounds"] = "true"
    page.reload()
    catch_up(page, table.snapshot())
    assert hear_move(page, table, 3, "play 5S") == []
    assert hear_move(page, table, 0, "play AS") == []
    assert hear_move(page, table, 0, "play 2D") == []
    assert hear_move(page, table, 1, "play 9D") == []
    assert hear_move(page, table, 0, "play AD") == []
    assert table.snapshot()["to_act"] == [3]
    button(page, "Menu").tap()
    expect(page.get_by_label("Sound from the television")).to_be_checked()


def test_a_roll_that_is_shown_again_or_late_does_not_rattle(server, devices):
    events = [(None, "first 0"), (0, "roll"), (None, "dice 1 2 3 4 6 6")]
    table = table_from(server, {"game": "farkle", "players": ["Ann", "Bo"], "events": events})
    page = devices.phone(table)
    line = {"up": True}

    def relay(socket):
        line["socket"] = socket
        socket.connect_to_server().on_message(lambda text: line["up"] and socket.send(text))

    page.route_web_socket("**/live", relay)
    listen(page)
    catch_up(page, table.snapshot())
    assert hear_move(page, table, 0, "keep 1") == []
    catch_up(page, table.do(table.tokens[0], "ask_undo", seat=0))
    assert table.snapshot()["view"]["phase"] == "keep"
    assert heard(page) == []

    table.play(0, "keep 1")
    line["up"] = False
    rolled = table.play(0, "roll")
    line["socket"].close()
    line["up"] = True
    catch_up(page, rolled)
    assert heard(page) == []
    if rolled["view"]["keeps"]:
        table.step()
    assert hear_move(page, table, table.snapshot()["to_act"][0], "roll") == ["rattle"]


def test_a_pads_entries_sound_like_its_game_and_only_a_new_win_gets_a_flourish(server, devices):
    pad = new_pad(server, "par", ["Ann", "Bo"], {"circuits": 1}, ["first 0"])
    page = devices.phone(pad)
    listen(page)
    expect(score_sheet(page)).to_be_visible()
    assert heard(page) == []
    pad.play(None, "turn 10 20")
    expect(page.get_by_text("Ann pays Bo 40¢")).to_be_visible()
    assert heard(page) == ["clink"]
    pad.play(None, "turn 10 24")
    page.wait_for_function("() => heard.length")
    assert heard(page) == ["flourish"]
    page.reload()
    expect(standings(page)).to_contain_text("Bo wins!")
    assert heard(page) == []
