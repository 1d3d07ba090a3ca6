"""One way to carry out each action under /api/ui, for the tests that try them all."""

from functools import cached_property
from typing import Any, NamedTuple

from tests.games.test_bridge_files import PBN
from tests.records import farkle_pad
from tests.serving import new_device, receive

FOX = {"avatar": "fox", "colour": "orange"}


class Request(NamedTuple):
    path: str
    token: str
    body: Any


class Stage:
    """A night, and whatever else an action asks for."""

    def __init__(self, house, sockets):
        self.house, self.sockets = house, sockets
        self.night = house.server.night("Ann", "Bo", "Cy", "Di")
        self.host, self.bo = self.night.host, self.night.tokens["Bo"]
        self.ids = self.night.ids

    def ui(self, path, token=None, **body):
        return Request(path, token or self.host, body)

    def at(self, table, path, token=None, **body):
        return self.ui(f"tables/{table.code}/{path}", token, **body)

    def at_night(self, path, token=None, **body):
        return self.ui(f"nights/{self.night.code}/{path}", token, **body)

    def act(self, table, type, token=None, **fields):
        return self.at(table, "actions", token, type=type, **fields)

    def act_at_night(self, type, token=None, **fields):
        return self.at_night("actions", token, type=type, **fields)

    def lobby(self, game="par", seats=("Ann", "Bo", None, None)):
        return self.night.game(game, seats, start=False)

    def finished(self):
        return self.night.won_by_first("Ann", "Bo")

    def pad(self):
        pad = self.night.game(seats=["Ann", "Bo"], mode="pad")
        for entry in ("first 0", "turn 0", "turn 0"):
            pad.move(None, entry).raise_for_status()
        return pad

    @cached_property
    def playing(self):
        """The seat `bettor` has just bet."""
        table = self.night.game("qualify", ["Ann", "Bo", "Cy"])
        self.bettor = table.look()["to_act"][0]
        table.move(self.bettor, "bet 5").raise_for_status()
        return table

    def ask_undo(self):
        table, everyone = self.playing, ",".join(self.night.tokens.values())
        return self.act(table, "ask_undo", everyone, seat=self.bettor)

    def answer_undo(self):
        table, seat = self.playing, self.bettor
        others = ",".join(token for each, token in table.tokens.items() if each != seat)
        receive(self.sockets.enter_context(table.live(others)))
        assert table.act(table.tokens[seat], "ask_undo", seat=seat).json()["undo"]
        return self.act(table, "answer_undo", others, agree=True)

    def answer_claim(self):
        asked = self.night.act(new_device(), "claim", persons=[self.ids["Bo"]])
        number = asked.json()["room"]["claims"][0]["number"]
        return self.act_at_night("answer_claim", number=number, admit=True)

    def make_a_night(self):
        table = self.house.server.table()
        return self.at(table, "night", table.host, stakes="chips")

    def amend(self, how):
        for name in ("Anne", "Anne", "Annie"):
            self.house.add(name, "Gran")
        anne, annie = map(self.house.id_of, ["Anne", "Annie"])
        if how == "part":
            self.house.amend("join", anne, into=annie).raise_for_status()
        return self.ui(f"history/{how}", self.house.token, person=anne, into=annie, name="Ann")

    def rules(self, path=""):
        request = self.ui("games/par/saved-rules", self.house.token, name="Ours", rules={})
        if path:
            self.house.ask("POST", request.path, json=request.body).raise_for_status()
        return request._replace(path=request.path + path)

    def undo_correction(self):
        pad = self.pad()
        made = pad.ui_post("corrections", self.night.host, index=1, was="turn 0")
        return self.at(pad, "corrections/undo", seq=made.json()["seq"])

    def deals(self):
        return self.at(self.lobby("bridge"), "deals")._replace(body=PBN)


ACTIONS = {
    "add_seat": lambda s: s.act(s.lobby(), "add_seat", bot="casual"),
    "set_seat": lambda s: s.act(s.lobby(), "set_seat", seat=1, bot="casual"),
    "remove_seat": lambda s: s.act(s.lobby(), "remove_seat", seat=0),
    "move_seat": lambda s: s.act(s.lobby(), "move_seat", seat=0, to=1),
    "set_rules": lambda s: s.act(s.lobby(), "set_rules", rules={"circuits": 2}),
    "set_settings": lambda s: s.act(s.lobby(), "set_settings", settings={"hints": False}),
    "seat_person": lambda s: s.act(s.lobby(), "seat_person", person=s.ids["Cy"]),
    "leave": lambda s: s.act(s.lobby(), "leave", s.bo),
    "add_seed": lambda s: s.act(s.lobby(), "add_seed", seed="0a" * 8),
    "start": lambda s: s.act(s.lobby(), "start", seed="0a" * 8),
    "set_keeper": lambda s: s.act(s.pad(), "set_keeper", person=s.ids["Cy"]),
    "abandon": lambda s: s.act(s.playing, "abandon"),
    "play_again": lambda s: s.act(s.finished(), "play_again"),
    "pass_for_me": lambda s: s.act(s.playing, "pass_for_me", seat=0, on=True),
    "play_for_bot": lambda s: s.act(s.playing, "play_for_bot", seat=0, on=True),
    "set_new": lambda s: s.act(s.playing, "set_new", seat=0, on=True),
    "hold_seat": lambda s: s.act(s.playing, "hold_seat", seat=s.bettor, bot="casual"),
    "ask_undo": Stage.ask_undo,
    "answer_undo": Stage.answer_undo,
    "ready": lambda s: s.act(s.playing, "ready"),
    "say": lambda s: s.act(s.playing, "say", text="Hello"),
    "rename": lambda s: s.act(s.finished(), "rename", s.bo, name="Bob"),
    "set_look": lambda s: s.act_at_night("set_look", s.bo, person=s.ids["Bo"], look=FOX),
    "claim": lambda s: s.act_at_night("claim", new_device(), persons=[s.ids["Bo"]]),
    "answer_claim": Stage.answer_claim,
    "take_over": lambda s: s.act_at_night("take_over", s.bo),
    "add_name": lambda s: s.act_at_night("add_name", name="Gran"),
    "go_home": lambda s: s.lobby() and s.act_at_night("go_home", person=s.ids["Bo"]),
    "move_up": lambda s: s.act_at_night("move_up", person=s.ids["Di"]),
    "set_stakes": lambda s: s.finished() and s.act_at_night("set_stakes", stakes="hidden"),
    "end_night": lambda s: s.finished() and s.act_at_night("end_night"),
    "delete_night": lambda s: s.lobby() and s.act_at_night("delete_night"),
    "tables": lambda s: s.ui("tables", game="par", seats=[None, None], name="Eve"),
    "tables/{code}/join": lambda s: s.at(s.lobby(), "join", new_device(), name="Eve"),
    "tables/{code}/deals": Stage.deals,
    "tables/{code}/corrections": lambda s: s.at(s.pad(), "corrections", index=1, was="turn 0"),
    "tables/{code}/corrections/undo": Stage.undo_correction,
    "tables/{code}/latecomers": lambda s: s.at(s.pad(), "latecomers", name="Eve"),
    "tables/{code}/night": Stage.make_a_night,
    "tables/{code}/delete": lambda s: s.at(s.finished(), "delete"),
    "nights": lambda s: s.ui("nights", name="Eve"),
    "nights/{code}/join": lambda s: s.at_night("join", new_device(), name="Eve"),
    "nights/{code}/tables": lambda s: s.at_night("tables", game="par", people=[]),
    "history/rename": lambda s: s.amend("rename"),
    "history/join": lambda s: s.amend("join"),
    "history/part": lambda s: s.amend("part"),
    "history/import": lambda s: s.ui("history/import?again=yes", s.house.token, **farkle_pad()),
    "household/leave": lambda s: s.ui("household/leave", s.house.server.household()),
    "games/{game}/saved-rules": Stage.rules,
    "games/{game}/saved-rules/delete": lambda s: s.rules("/delete"),
}
"""By an action's type, or else by its route."""

NOT_SAVED = {"ready", "say", "claim"}
DELETING = {"delete_night", "tables/{code}/delete", "games/{game}/saved-rules/delete"}
