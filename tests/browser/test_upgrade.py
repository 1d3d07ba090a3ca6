"""Browsers that were last used with an earlier release."""

import json
import os

import pytest
from playwright.sync_api import expect

from tests.browser.dice_tables import prompt
from tests.browser.helpers import Devices, Server, button
from tests.browser.pads import entry_form, score_sheet
from tests.server.test_upgrade import TABLES, version_1

# What a page of the first release, still open, reads from a snapshot.
FIRST_RELEASE_READS = """
    seat view legal_moves auto_pass plays_for_bot code game mode status seq seats settings rules
    to_act result story next night host held also window countdown waiting_for stacked commitment
    anyone_starts host_away_in knocks undo chat notice
"""
SHARED_PHONE, PAD, NIGHTS_TABLE = "PCVQK", "HZNKG", "PRQZX"


@pytest.fixture(scope="module")
def upgraded(client_folder, tmp_path_factory):
    env = os.environ | {"GAMENIGHT_CLIENT": client_folder}
    with Server(version_1(tmp_path_factory.mktemp("upgraded")), env=env) as server:
        yield server


@pytest.fixture
def old_phone(chromium, upgraded):
    """Opens a table with what the first release left in the browser's storage."""
    devices = Devices(chromium, upgraded)

    def open_table(code, kept):
        stored = {f"gamenight.{key}": json.dumps(value) for key, value in kept.items()}
        return devices.phone(path=f"/t/{code}", kept=stored)

    yield open_table
    devices.close()
    assert devices.errors == []


def tokens_at(code):
    return [TABLES[code]["host_token"], *TABLES[code]["tokens"].values()]


def test_a_shared_phone_has_all_its_seats(old_phone):
    kept = {"tokens": tokens_at(SHARED_PHONE), "visited": 1}
    page = old_phone(SHARED_PHONE, {f"table.{SHARED_PHONE}": kept})
    button(page, "Menu").tap()
    for name in TABLES[SHARED_PHONE]["names"]:
        expect(button(page, f"Undo {name}'s last move")).to_be_visible()
    expect(button(page, "Table settings")).to_be_visible()


def test_a_nights_token_reaches_a_table_that_the_phone_has_never_opened(old_phone):
    said = TABLES[NIGHTS_TABLE]
    kept = {"tokens": [said["tokens"]["1"]], "visited": 1}
    page = old_phone(NIGHTS_TABLE, {f"night.{said['night']}": kept})
    expect(prompt(page)).to_be_visible()
    expect(page.get_by_role("banner")).not_to_contain_text("Watching")


def test_a_pads_unsent_entry_goes_on_the_sheet(old_phone, upgraded):
    said = TABLES[PAD]
    outbox = [{"id": "1x2k-9fz3-77ab", "move": said["next_move"][1]}]
    kept = {f"table.{PAD}": {"tokens": tokens_at(PAD), "visited": 1}, f"outbox.{PAD}": outbox}
    page = old_phone(PAD, kept)
    expect(score_sheet(page)).to_contain_text("1,550")
    expect(entry_form(page)).to_be_visible()
    assert upgraded.ask(f"/api/tables/{PAD}")["result"] == said["after_next_move"]["result"]


def test_a_snapshot_keeps_what_an_open_page_of_the_first_release_reads(upgraded):
    seen = upgraded.ask(f"/api/tables/{SHARED_PHONE}", token=",".join(tokens_at(SHARED_PHONE)))
    assert seen.keys() >= set(FIRST_RELEASE_READS.split())
    assert seen["seats"][0].keys() >= {"name", "bot", "online", "stand_in"}
    # That page takes each token's seat from its place in this list.
    assert (seen["held"], seen["knocks"], seen["host"]) == ([None, 0, 1, 2], [], True)


def test_a_page_reloads_on_reconnecting_only_if_the_build_has_changed(devices, server):
    page, sockets = devices.phone(), []
    page.route_web_socket("**/live", lambda it: (sockets.append(it), it.connect_to_server())[0])
    page.goto(f"/t/{server.table('par', ['Ann', 'Bo']).code}")
    expect(prompt(page)).to_be_visible()
    page.evaluate("window.first = true")
    with page.expect_response(f"{server.url}/") as asked:
        sockets[-1].close()
    asked.value.finished()
    assert page.evaluate("window.first")

    newer = '<script type="module" src="/assets/index-newer.js"></script>'
    page.route(f"{server.url}/", lambda route: route.fulfill(body=newer))
    with page.expect_event("load"):
        sockets[-1].close()
    expect(prompt(page)).to_be_visible()
