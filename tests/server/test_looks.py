"""An avatar and a colour stay with their person."""

import pytest

from gamenight.people.looks import COLOURS
from tests.server.actions import FOX
from tests.server.test_new_devices import claim
from tests.serving import RemoteNight, RemoteTable, assert_refused, new_device

OWL = {"avatar": "owl", "colour": "blue"}


def looks(night):
    return {each["name"]: each["look"] for each in night.look()["people"]}


def colours(night):
    return {name: look["colour"] for name, look in looks(night).items()}


def pick(night, name, look, token=None):
    token = token or night.tokens.get(name, night.host)
    return night.act(token, "set_look", person=night.ids[name], look=look)


def night_with(server, name, device):
    night = server.night("Host")
    night.join(name, device)
    return night


def test_ten_people_are_dealt_ten_colours_and_keep_them(local):
    night, dealt = local.night("Ann"), {}
    for name in "BCDEFGHIJ":
        night.join(name)
        assert dealt.items() <= colours(night).items()
        dealt = colours(night)
    assert sorted(dealt.values()) == sorted(COLOURS)
    night.act(night.host, "move_up", person=night.ids["J"]).raise_for_status()
    night.act(night.host, "go_home", person=night.ids["B"]).raise_for_status()
    night.act(night.host, "rename", name="Annie").raise_for_status()
    local.restart()
    dealt["Annie"] = dealt.pop("Ann")
    del dealt["B"]
    assert colours(night) == dealt


def test_a_dealt_colour_gives_way_to_a_pick_and_a_picked_one_does_not(local):
    night = local.night("Ann", "Bo", "Cy")
    before = colours(night)
    pick(night, "Ann", {"colour": before["Bo"]}).raise_for_status()
    after = colours(night)
    assert (after["Ann"], after["Cy"], len(set(after.values()))) == (before["Bo"], before["Cy"], 3)
    pick(night, "Cy", {"avatar": "cat", "colour": before["Bo"]}).raise_for_status()
    assert colours(night)["Ann"] == colours(night)["Cy"] == before["Bo"]


def test_an_animal_alone_keeps_the_colour(local):
    night = local.night("Ann")
    colour = colours(night)["Ann"]
    pick(night, "Ann", {"avatar": "pig"}).raise_for_status()
    assert looks(night)["Ann"] == {"avatar": "pig", "colour": colour}


def test_a_look_is_worn_at_each_game_and_bots_take_other_colours(local):
    night = local.night("Ann", "Bo")
    pick(night, "Bo", FOX).raise_for_status()
    local.restart()
    table = night.game("farkle", ["Ann", "Bo", None, *[{"bot": "casual"}] * 4], start=False)
    worn = [seat["look"] for seat in table.ui("").json()["seats"]]
    assert worn[:3] == [looks(night)["Ann"], FOX, None]
    assert len({look["colour"] for look in worn if look}) == 6


def test_the_latest_pick_comes_to_the_next_night_and_to_a_lone_table(local):
    phone = new_device()
    first = night_with(local, "Bo", phone)
    pick(first, "Bo", FOX).raise_for_status()
    local.restart()
    second = night_with(local, "Bo", phone)
    assert looks(second)["Bo"] == FOX
    pick(second, "Bo", OWL).raise_for_status()
    made = local.ui_post("tables", phone, game="par", seats=[None, None], name="Bo").json()
    assert RemoteTable(local, made["code"], None).ui("").json()["seats"][0]["look"] == OWL
    hosted = local.ui_post("nights", phone, name="Bo").json()
    assert looks(RemoteNight(local, hosted["code"], phone))["Bo"] == OWL


def test_a_look_moves_to_a_new_phone_and_on_from_there(local):
    night = night_with(local, "Bo", new_device())
    pick(night, "Bo", FOX).raise_for_status()
    phone, admit = claim(night, night.ids["Bo"])
    night.act(night.host, **admit).raise_for_status()
    assert looks(night)["Bo"] == looks(night_with(local, "Bo", phone))["Bo"] == FOX
    assert pick(night, "Bo", OWL).status_code == 401
    assert pick(night, "Bo", OWL, phone).is_success


def test_another_phone_with_the_same_name_does_not_get_the_look(local):
    pick(night_with(local, "Bo", new_device()), "Bo", FOX).raise_for_status()
    assert looks(night_with(local, "Bo", new_device()))["Bo"]["avatar"] is None


def test_someone_with_no_phone_is_known_by_name(local):
    first, second = local.night("Ann"), local.night("Ann")
    first.act(first.host, "add_name", name="Gran").raise_for_status()
    pick(first, "Gran", OWL).raise_for_status()
    second.act(second.host, "add_name", name="gran").raise_for_status()
    assert looks(second)["gran"] == OWL


def test_what_a_host_picks_for_a_name_does_not_replace_the_persons_own(house):
    phone = new_device()
    first = night_with(house.server, "Bo", phone)
    pick(first, "Bo", FOX).raise_for_status()
    first.won_by_first("Bo", "Host")
    second = house.server.night("Cy")
    second.act(second.host, "add_name", name="Bo").raise_for_status()
    pick(second, "Bo", OWL).raise_for_status()
    assert house.get("person", id=house.id_of("Bo"))["look"] == FOX
    second.join("Bo", phone)
    assert looks(second)["Bo"] == FOX


def test_history_shows_everyone_as_they_last_looked(house):
    night = house.server.night("Ann", "Bo")
    night.won_by_first("Ann", "Bo")
    pick(night, "Bo", FOX).raise_for_status()
    worn = looks(night)
    assert {each["name"]: each["look"] for each in house.get("people")} == worn
    for game in house.get("games")["items"] + house.get("nights")["items"][0]["games"]:
        assert {each["name"]: each["look"] for each in game["players"]} == worn


@pytest.mark.parametrize(("field", "value"), [("avatar", "dragon"), ("colour", "#f00")])
def test_an_unknown_animal_or_colour_is_named(local, field, value):
    assert_refused(pick(local.night("Ann"), "Ann", {field: value}), 400, field)


def test_only_those_who_play_have_a_look(local):
    night = local.night(None, "Bo")
    assert_refused(pick(night, "The host", FOX), 400, "does not play")
    assert_refused(night.act(night.host, "set_look", person="x", look=FOX), 400, "Nobody here")
