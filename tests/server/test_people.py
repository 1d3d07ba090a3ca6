"""History knows the same person from one night to the next."""

from tests.serving import RemoteNight, assert_refused, bearer, new_device


def evening(server, device, name="Ann"):
    """A night at which someone on this device wins 25 cents from a name with no device."""
    code = server.ui_post("nights", device, name=name).raise_for_status().json()["code"]
    night = RemoteNight(server, code, device)
    night.act(device, "add_name", name="Gran")
    night.won_by_first()
    return night


def games_each(house):
    return sorted((each["name"], each["games"]) for each in house.get("people"))


def test_a_returning_device_is_the_same_person_and_a_namesakes_is_not(house):
    server, phone = house.server, new_device()
    first = evening(server, phone)
    server.restart()
    assert server.http.get("/api/ui/device", headers=bearer(phone)).json() == ["Ann"]
    second, other = evening(server, phone, "ann"), evening(server, new_device())
    assert first.ids["Ann"] == second.ids["Ann"] != other.ids["Ann"]
    assert games_each(house) == [("Ann", 1), ("Ann", 2), ("Gran", 3)]
    assert house.get("person", id=first.ids["Ann"])["appearances"][0]["own_device"] is True


def test_a_token_gives_no_rights_at_a_night_that_it_has_not_joined(server):
    phone = new_device()
    first, second = evening(server, phone), server.night("Bo")
    joined = second.post("people", phone, name="Ann").json()
    assert joined["id"] == first.ids["Ann"]
    assert first.look(joined["token"])["room"]["may"] == ["watch"]
    assert second.look(phone)["room"]["may"] == ["watch"]


def test_joining_counts_two_as_one_and_parting_undoes_it(house):
    for name in ("Anne", "Anne", "Ann"):
        house.add(name, "Bo")
    night = evening(house.server, new_device(), "Annie")
    before, ledger = house.totals(), night.summary()
    ann, anne, annie = map(house.id_of, ["Ann", "Anne", "Annie"])
    for person in (anne, annie):
        house.amend("join", person, into=ann).raise_for_status()
    house.server.restart()
    assert house.totals() == {"Ann": (4, 4, 100), "Bo": (3, 0, -75), "Gran": (1, 0, -25)}
    assert len(house.get("games", person=ann)["items"]) == 4
    assert house.get("nights")["items"][0]["people"] == ["Ann", "Gran"]
    assert night.summary() == ledger
    for person in (anne, annie):
        house.amend("part", person).raise_for_status()
    assert house.totals() == before


def test_any_one_appearance_can_be_parted_from_the_rest(house):
    for _ in range(4):
        house.add("Ann", "Bo")
    *_, second, first = house.get("person", id=house.id_of("Ann"))["appearances"]
    for appearance in (second, first):
        house.amend("part", appearance["id"]).raise_for_status()
    assert games_each(house) == [("Ann", 1), ("Ann", 1), ("Ann", 2), ("Bo", 4)]


def test_two_who_sat_together_cannot_be_joined(house):
    house.add("Anne", "Bo")
    together = house.add("Ann", "Anne")
    before, anne = house.totals(), house.id_of("Anne")
    refused = house.amend("join", anne, into=house.id_of("Ann"))
    assert_refused(refused, 409, "both sat in Farkle")
    assert together in refused.text
    assert house.rename("Anne", " ").status_code == 400
    for how in ("rename", "join", "part"):
        assert house.amend(how, "Zed", name="Zoe", into=anne).status_code == 404
    assert house.totals() == before


def test_a_corrected_name_reaches_stored_games_live_tables_and_nights(house):
    stored = house.add("Anne", "Bo")
    night = house.server.night("Cy")
    night.act(night.host, "add_name", name="Anne")
    night.won_by_first()
    live = night.game()
    house.server.restart()
    house.rename("Anne", "  Ann ").raise_for_status()
    assert (house.names_at(stored), house.names_at(live.code)) == (["Ann", "Bo"], ["Cy", "Ann"])
    assert night.balances() == {"Cy": 25, "Ann": -25}
    assert "Anne" not in live.ui("story").text + night.ui().text + str(house.get("nights"))


def test_taking_up_ones_name_at_an_older_night_joins_nobody_in_a_circle(house):
    server, phone = house.server, new_device()
    old = evening(server, new_device())
    later = server.night("Bo")
    later.join("Gran", phone)
    house.add("Nan", "Cy")
    house.amend("join", old.ids["Gran"], into=house.id_of("Nan")).raise_for_status()
    old.join("Gran", phone)
    joined = dict(house.sql("SELECT id, joined_to FROM persons"))
    assert joined[old.ids["Gran"]] != later.ids["Gran"]
    assert ("Nan", 2) in games_each(house)
