"""Dice rattle, cards snap and chips clink, on a device that has asked for less motion."""

from playwright.sync_api import expect

from tests.browser import bridge_tables
from tests.browser.dice_tables import catch_up
from tests.browser.hearing import heard, listen
from tests.browser.helpers import button, from_menu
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


def test_cards_snap_and_a_phone_keeps_only_its_chime_while_a_stage_sounds(server, devices):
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
    stage["sounds"] = "true"
    page.reload()
    catch_up(page, table.snapshot())
    assert hear_move(page, table, 0, "play 2S") == ["chime"]
