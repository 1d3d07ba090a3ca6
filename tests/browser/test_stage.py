"""The television follows a night untouched, and the night ends in a recap."""

import os
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.access import faults_on
from tests.browser.hearing import heard, listen
from tests.browser.helpers import Devices, Server, button
from tests.browser.nights import phone_at, rows
from tests.serving import wait_for

SMALL_TV, LARGE_TV = {"width": 1280, "height": 720}, {"width": 1920, "height": 1080}

# A letter of 1/36 of a 50-inch screen's height is 17 mm, which is read with ease at three metres.
UNREADABLE = """() => {
    const texts = document.createTreeWalker(document.querySelector(".tv"), NodeFilter.SHOW_TEXT);
    const range = document.createRange(), found = [];
    while (texts.nextNode()) {
        const {data, parentElement: it} = texts.currentNode;
        range.selectNode(texts.currentNode);
        const {width, top, bottom, left} = range.getBoundingClientRect();
        if (!width || it.closest(".visually-hidden, .card, .tv-controls")) continue;
        const small = parseFloat(getComputedStyle(it).fontSize) < innerHeight / 36;
        if (small || top < 0 || left < 0 || bottom > innerHeight) found.push(data);
    }
    return found;
}"""


@pytest.fixture
def own(chromium, client_folder, tmp_path):
    """A server that can be restarted, and its devices."""
    with Server(tmp_path / "data", env=os.environ | {"GAMENIGHT_CLIENT": client_folder}) as server:
        devices = Devices(chromium, server)
        yield server, devices
        devices.close()
    assert devices.errors == []


def television(devices, night):
    return devices.laptop(path=f"/n/{night.code}/stage", viewport=SMALL_TV)


def can_be_read(tv):
    for size in (LARGE_TV, SMALL_TV):
        tv.set_viewport_size(size)
        tv.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        assert tv.evaluate(UNREADABLE) == []


def enter(pad, *entries):
    for entry in entries:
        pad.move(None, entry).raise_for_status()


def test_it_follows_a_night_untouched_through_a_restart(own):
    server, devices = own
    night = server.night("Ann", "Bo", "Cy")
    tv = television(devices, night)
    tv.clock.install()
    expect(tv.get_by_role("img", name="QR code")).to_be_visible()
    night.join("Di")
    expect(tv.get_by_role("listitem")).to_have_text(["Ann", "Bo", "Cy", "Di"])
    can_be_read(tv)

    pad = night.game("farkle", ["Ann", "Bo"], mode="pad")
    cards = night.game("mayi", ["Cy", "Di"])
    enter(pad, "first 0", "turn 2500")
    farkle, mayi = tv.get_by_role("region", name="Farkle"), tv.get_by_role("region", name="May I")
    expect(farkle.get_by_role("status")).to_have_text("What a turn!Ann scores 2,500")
    expect(mayi.locator(".card")).to_have_count(1)
    assert farkle.bounding_box()["y"] == mayi.bounding_box()["y"]
    can_be_read(tv)
    assert faults_on(tv, "stage") == []

    devices.allow_error("ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket")
    server.kill()
    expect(tv.get_by_text("Reconnecting…")).to_be_visible()
    server.start(server.port)
    cards.act(night.host, "abandon").raise_for_status()
    expect(mayi).to_have_count(0)
    enter(pad, "turn 1000", "turn 7500", "turn 0")
    expect(farkle).to_contain_text("10,000")
    tv.clock.run_for(10_000)
    expect(tv.locator(".winner")).to_contain_text("Ann wins!")
    tv.clock.run_for(10_000)
    expect(tv.locator(".tv-standings li")).to_have_text(["Ann1 win+25¢", "Bo−25¢"])
    can_be_read(tv)


def test_the_dice_rattle_on_the_television_until_it_is_muted(server, devices):
    night = server.night("Ann", "Bo")
    table, tv = night.game("par"), television(devices, night)
    listen(tv)
    expect(tv.get_by_role("region", name="Par")).to_be_visible()
    wait_for(lambda: table.look()["room"]["stage_sounds"])
    (seat,) = table.look()["to_act"]
    for move in ("bet 5", "roll"):
        table.move(seat, move).raise_for_status()
    expect(tv.locator("[data-thrown=true] .die")).to_have_count(5)
    assert "rattle" in heard(tv)
    tv.get_by_label("Sound").press("Space")
    wait_for(lambda: not table.look()["room"]["stage_sounds"])


def test_the_recap_reaches_the_stage_and_every_phone_and_is_saved_as_a_picture(server, devices):
    night = server.night("Ann", "<b>Bo")
    night.won_by_first("<b>Bo", "Ann")
    tv, host = television(devices, night), phone_at(devices, night, "Ann")
    guest = phone_at(devices, night, "<b>Bo")
    expect(guest.get_by_role("link", name="Learn May I")).to_be_visible()
    expect(button(guest, "End the night")).to_have_count(0)
    button(host, "End the night").click()
    for page in (tv, host, guest):
        expect(rows(page, "Honours")).to_have_text(
            [
                "Champion<b>BoWon 1 game, and is up 25¢",
                "Biggest turn<b>Bo10,000 in one turn, at Farkle",
            ]
        )
        expect(rows(page, "Honours").first).to_be_in_viewport()
    can_be_read(tv)
    assert faults_on(guest, "recap") == []

    with guest.expect_download() as saved:
        button(guest, "Save as a picture").click()
    kind, width, height = struct.unpack(">x3s12xII", saved.value.path().read_bytes()[:24])
    assert (kind, width) == (b"PNG", 1080)
    assert height > 700

    night.game()
    expect(tv.get_by_role("region", name="Farkle")).to_be_visible()
