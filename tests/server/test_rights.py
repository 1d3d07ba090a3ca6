"""Each row of the table of rights, and every way to try changing a finished game."""

import pytest

from gamenight.people.rights import RIGHTS
from tests.server.test_new_devices import claim
from tests.serving import bearer, new_device

HOSTS = {"host", "first host"}
ALLOWED = {
    "watch": {"guest", "player", "keeper", *HOSTS, "household"},
    "take_part": {"player", "keeper", *HOSTS},
    "run": HOSTS,
    "admit": {*HOSTS, "household"},
    "amend": {"first host", "household"},
    "history": {"household"},
}


@pytest.fixture
def night(local, no_grace):
    """Ann began it, Bo has taken over, Di keeps the score, and Gran has no device."""
    night = local.night("Ann", "Bo", "Cy", "Di", "Ed")
    night.act(night.host, "add_name", name="Gran")
    night.finished = night.game(seats=["Gran", "Bo"], mode="pad")
    night.finished.act(night.host, "set_keeper", person=night.ids["Di"]).raise_for_status()
    for entry in ("first 0", "turn 10000", "turn 0"):
        night.finished.post("moves", night.tokens["Di"], id=entry, move=entry).raise_for_status()
    night.act(night.tokens["Bo"], "take_over").raise_for_status()
    people = {"first host": "Ann", "host": "Bo", "player": "Cy", "keeper": "Di"}
    night.roles = {role: night.tokens[name] for role, name in people.items()}
    night.roles |= {"guest": new_device(), "household": local.household()}
    return night


def test_each_right_is_held_by_its_roles_and_no_others(night):
    def admit(token):
        return night.act(token, **claim(night, night.ids["Ed"])[1])

    def amend(token):
        return night.finished.ui_post("corrections", token, index=2, was="turn 0", move="turn 0")

    uses = {
        "watch": lambda token: night.finished.ui("sheet", token),
        "take_part": lambda token: night.finished.act(token, "say", text="Hello"),
        "run": lambda token: night.act(token, "move_up", person=night.ids["Ed"]),
        "admit": admit,
        "amend": amend,
        "history": lambda token: night.server.http.get(
            "/api/ui/history/games", headers=bearer(token)
        ),
    }
    assert uses.keys() == RIGHTS.keys()
    for role, token in night.roles.items():
        rights = [right for right in RIGHTS if role in ALLOWED[right]]
        assert night.look(token)["room"]["may"] == rights, role
        for right, use in uses.items():
            assert use(token).status_code in ((200,) if right in rights else (401, 403)), right


def test_only_a_host_runs_the_night_and_a_keeper_only_their_pad(night):
    pad, lobby = (
        night.game(seats=["Ann", "Bo"], mode="pad"),
        night.game(seats=[None, None], start=False),
    )
    pad.act(night.host, "set_keeper", person=night.ids["Di"]).raise_for_status()
    ed, keeper = night.ids["Ed"], night.roles["keeper"]
    for token, status in [(None, 401), (night.roles["player"], 403), (keeper, 403)]:
        for refused in [
            night.ui_post("tables", token, game="par", people=[]),
            night.act(token, "add_name", name="Flo"),
            night.act(token, "go_home", person=ed),
            night.act(token, "set_stakes", stakes="cents"),
            night.act(token, "end_night"),
            lobby.act(token, "seat_person", person=ed),
            lobby.act(token, "start", fill="casual"),
            lobby.act(token, "abandon"),
        ]:
            assert refused.status_code == status
    assert pad.post("moves", night.roles["player"], id=1, move="first 0").status_code == 403
    assert pad.post("moves", keeper, id=1, move="first 0").is_success


def test_either_host_ends_the_night_and_nobody_else(night):
    for role in ("guest", "player", "keeper", "household"):
        assert night.act(night.roles[role], "end_night").status_code in (401, 403), role
    assert not night.look()["room"]["ended"]
    for role in HOSTS:
        assert night.act(night.roles[role], "end_night").json()["room"]["ended"]


@pytest.mark.parametrize(("name", "allowed"), [("Cy", "player"), ("Gran", "first host")])
def test_a_look_is_set_by_whoever_may_set_the_name(night, name, allowed):
    person = night.ids[name]
    for role, token in night.roles.items():
        for answer in [
            night.act(token, "set_look", person=person, look={"avatar": "owl"}),
            night.act(token, "rename", person=person, name=name),
        ]:
            assert answer.status_code in ((200,) if role == allowed else (401, 403, 409)), role


def assert_cannot_change_the_past(night, token):
    pad = night.finished
    before = pad.get("record").json(), night.balances()
    for refused in [
        pad.ui_post("delete", token),
        pad.ui_post("corrections", token, index=2, was="turn 0", move="turn 20000"),
        pad.ui_post("corrections", token, index=2, was="turn 0"),
        pad.ui_post("latecomers", token, name="Flo"),
        pad.post("moves", token, id="late", move="turn 20000"),
        pad.act(token, "abandon"),
        pad.act(token, "set_rules", rules={"ante": 0}),
        pad.act(token, "move_seat", seat=0, to=1),
        pad.act(token, "ask_undo", seat=1),
        night.act(token, "set_stakes", stakes="hidden"),
        night.act(token, "set_stakes", stakes="chips"),
        night.act(token, "rename", person=night.ids["Gran"], name="Bo's twin"),
        night.act(token, "delete_night"),
    ]:
        assert refused.status_code in (401, 403, 409), refused.request.content
    assert (pad.get("record").json(), night.balances()) == before


def test_no_guest_or_acting_host_changes_a_finished_game(night):
    for role in ("guest", "player", "keeper", "host"):
        assert_cannot_change_the_past(night, night.roles[role])
    night.act(night.host, "rename", person=night.ids["Gran"], name="Nan").raise_for_status()
    assert night.finished.ui_post("delete", night.host).is_success


def test_claiming_the_first_hosts_place_gives_no_right_to_the_past(night):
    admitter = night.roles["host"]
    for _ in range(2):  # The second time, the false first host vouches for themself.
        token, admit = claim(night, night.ids["Ann"])
        night.act(admitter, **admit).raise_for_status()
        night.server.restart()
        assert_cannot_change_the_past(night, token)
        admitter = token
    token, admit = claim(night, night.ids["Ann"])
    night.act(night.roles["household"], **admit).raise_for_status()
    assert night.finished.ui_post("delete", token).is_success


def test_taking_over_a_lone_table_gives_no_right_to_its_past(local, no_grace):
    table = local.table("par", rules={"circuits": 1})
    table.play_out()
    guest = table.tokens[0]
    assert table.act(guest, "take_over").json()["host"]
    assert table.ui_post("delete", guest).status_code == 403
    assert table.ui_post("night", guest, stakes="hidden").status_code == 403
    rematch = table.act(guest, "play_again").json()["next"]
    local.ui_post(f"tables/{rematch}/actions", guest, type="abandon").raise_for_status()
    assert table.ui_post("delete", table.host).is_success
